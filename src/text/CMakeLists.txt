wingbeat_layer(text wingbeat_sim)
