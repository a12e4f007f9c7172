wingbeat_test(learn wingbeat_learn)
