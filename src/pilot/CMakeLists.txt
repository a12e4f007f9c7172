wingbeat_layer(pilot wingbeat_replay)
