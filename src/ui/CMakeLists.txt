wingbeat_layer(ui wingbeat_profile)
