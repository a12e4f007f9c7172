wingbeat_layer(sim USES assets)
