wingbeat_layer(replay wingbeat_sim)
