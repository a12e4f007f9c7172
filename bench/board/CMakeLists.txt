add_executable(board_fill fill.cpp)
target_link_libraries(board_fill PRIVATE wingbeat_board)
