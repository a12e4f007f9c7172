wingbeat_test(pilot wingbeat_pilot)
add_subdirectory(proof)
