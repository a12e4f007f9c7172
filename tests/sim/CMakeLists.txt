wingbeat_test(sim wingbeat_pilot)
