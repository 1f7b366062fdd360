# CPack runs this before it packs. Debian wants these files compressed, with no name or time inside.
set(data ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(GLOB documents ${data}/man/man1/* ${data}/doc/pendula/changelog)
execute_process(COMMAND gzip -9 --no-name ${documents} COMMAND_ERROR_IS_FATAL ANY)
