wingbeat_layer(present wingbeat_app)
