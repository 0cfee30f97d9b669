# Read by CPack once for each kind of package. Chooses the command that Finish.cmake runs on the installed files.
if(CPACK_GENERATOR STREQUAL "DEB")
    execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/packager OUTPUT_VARIABLE maintainer OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${maintainer}")
    set(CPACK_PARLOUR_FINISH ${CMAKE_CURRENT_LIST_DIR}/deb/finish ${CPACK_PACKAGE_VERSION} "${maintainer}")
else()
    set(CPACK_PARLOUR_FINISH
        ${CMAKE_CURRENT_LIST_DIR}/tar/finish ${CPACK_PARLOUR_QT_PLUGINS} ${CPACK_PARLOUR_QT_TRANSLATIONS}
        ${CPACK_PACKAGE_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-sources.tar)
endif()
