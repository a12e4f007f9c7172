find_package(Threads REQUIRED)
wingbeat_layer(learn wingbeat_game Threads::Threads)
