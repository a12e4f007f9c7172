wingbeat_layer(present USES ui replay)
