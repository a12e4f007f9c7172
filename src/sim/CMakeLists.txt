wingbeat_layer(sim wingbeat_assets)
