wingbeat_layer(game USES editor profile present)
