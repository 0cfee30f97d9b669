# Read by CPack once for each kind of package. Chooses the command that Finish.cmake runs on the installed files.
if(CPACK_GENERATOR STREQUAL "DEB")
    # Debian requires an address and the project has none, so the maintainer is the packager, or else the author of the
    # commit that is packaged.
    set(name ${CPACK_PACKAGE_VENDOR})
    if(NOT "$ENV{DEBFULLNAME}" STREQUAL "")
        set(name "$ENV{DEBFULLNAME}")
    endif()
    if(NOT "$ENV{DEBEMAIL}" STREQUAL "")
        set(maintainer "${name} <$ENV{DEBEMAIL}>")
    else()
        execute_process(COMMAND git log -1 "--format=%an <%ae>" WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}
            OUTPUT_VARIABLE maintainer OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    endif()
    if(NOT maintainer)
        message(WARNING "Set DEBEMAIL: the package's Maintainer field has no address.")
        set(maintainer ${name})
    endif()
    set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${maintainer}")
    set(CPACK_PARLOUR_FINISH ${CMAKE_CURRENT_LIST_DIR}/deb/finish ${CPACK_PACKAGE_VERSION} "${maintainer}")
else()
    set(CPACK_PARLOUR_FINISH
        ${CMAKE_CURRENT_LIST_DIR}/tar/finish ${CPACK_PARLOUR_QT_PLUGINS} ${CPACK_PARLOUR_QT_TRANSLATIONS})
endif()
