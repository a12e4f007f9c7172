# The text layer with the languages of this folder. The linker takes their catalogs() in place of the library's.
wingbeat_test(text_samples wingbeat_text)
file(GLOB po_files CONFIGURE_DEPENDS *.po)
wingbeat_compile_words(${CMAKE_CURRENT_SOURCE_DIR}/wingbeat.pot "${po_files}" ${CMAKE_CURRENT_BINARY_DIR}/catalogs.cpp)
target_sources(text_samples_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/catalogs.cpp)
