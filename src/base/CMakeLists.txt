wingbeat_layer(base graze::graze)
