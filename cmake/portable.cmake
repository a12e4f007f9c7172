# For the Linux download, which must run where nothing is installed. The preset `linux` includes this.
# The game needs only the system's C library, through which SDL loads the display's. The server needs nothing.
list(PREPEND CMAKE_PREFIX_PATH ${PROJECT_SOURCE_DIR}/build/libraries/linux/usr)
set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
add_link_options(-static-libstdc++ -static-libgcc)
set(WINGBEAT_BOARD_LINK_OPTIONS -static)
# No tool can see what SDL will load.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libx11-6, libxext6")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpulse0 | libasound2, libxcursor1, libxi6, libxrandr2, libxss1, xdg-utils")
