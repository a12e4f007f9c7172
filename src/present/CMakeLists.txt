wingbeat_layer(present wingbeat_ui)
