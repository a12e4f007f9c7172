find_package(Threads REQUIRED)
wingbeat_layer(learn USES pilot present LINKS Threads::Threads)
target_include_directories(wingbeat_learn PUBLIC ${PROJECT_SOURCE_DIR}/python)
