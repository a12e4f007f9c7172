add_test(NAME Setup.RunsEachSystemsOwnCommand COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh)
