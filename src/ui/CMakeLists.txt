wingbeat_layer(ui wingbeat_text)
