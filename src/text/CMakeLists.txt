wingbeat_layer(text USES sim)

include(${PROJECT_SOURCE_DIR}/cmake/borrow_glyphs.cmake)
file(GLOB texts CONFIGURE_DEPENDS *.cpp)
wingbeat_borrow_glyphs("${texts}" ${CMAKE_CURRENT_BINARY_DIR}/borrowed_glyphs.inc)
target_include_directories(wingbeat_text PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
