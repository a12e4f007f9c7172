wingbeat_layer(assets graze::graze)
