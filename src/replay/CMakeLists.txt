wingbeat_layer(replay USES sim)
