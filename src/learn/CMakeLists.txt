find_package(Threads REQUIRED)
wingbeat_layer(learn USES pilot present LINKS Threads::Threads)
