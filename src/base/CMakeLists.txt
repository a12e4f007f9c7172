wingbeat_layer(base LINKS graze::graze)
