wingbeat_test(text wingbeat_profile)
add_subdirectory(samples)
