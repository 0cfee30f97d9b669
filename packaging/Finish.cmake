# Run by CPack between installing the files and packing them.
execute_process(COMMAND ${CPACK_PARLOUR_FINISH}
    WORKING_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY}
    COMMAND_ERROR_IS_FATAL ANY)
