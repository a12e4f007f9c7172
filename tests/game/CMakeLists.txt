wingbeat_test(game wingbeat_game)
