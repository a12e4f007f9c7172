wingbeat_test(versions wingbeat_game)
