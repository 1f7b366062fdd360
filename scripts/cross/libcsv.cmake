# libcsv comes with Autotools files that are too old to know these targets.
cmake_minimum_required(VERSION 3.21)
project(libcsv C)
add_library(csv STATIC libcsv.c)
install(TARGETS csv)
install(FILES csv.h DESTINATION include)
