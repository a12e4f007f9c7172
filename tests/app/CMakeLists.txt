wingbeat_test(app wingbeat_app)
