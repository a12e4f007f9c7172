wingbeat_test(scene wingbeat_present)
