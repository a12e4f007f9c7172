wingbeat_layer(app wingbeat_pilot)
