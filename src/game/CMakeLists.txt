wingbeat_layer(game USES pilot profile present)
