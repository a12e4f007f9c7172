wingbeat_layer(profile USES replay text)
