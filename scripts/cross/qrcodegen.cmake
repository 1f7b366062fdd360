# The QR code library comes with a Makefile only.
cmake_minimum_required(VERSION 3.21)
project(qrcodegen CXX)
add_library(qrcodegencpp STATIC cpp/qrcodegen.cpp)
install(TARGETS qrcodegencpp)
install(FILES cpp/qrcodegen.hpp DESTINATION include/qrcodegen)
