wingbeat_layer(assets USES base)
