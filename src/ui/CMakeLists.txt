wingbeat_layer(ui USES text)
