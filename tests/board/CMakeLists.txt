if(TARGET wingbeat_board)
  wingbeat_test(board wingbeat_board)
endif()
