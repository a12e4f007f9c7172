wingbeat_layer(assets wingbeat_base)
