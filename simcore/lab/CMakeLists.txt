add_subdirectory(liquid)
add_subdirectory(network)
