# One library for each layer, across the subjects, so that a layer cannot use the Qt modules of those after it.
# .ci/layers.py checks the directions between subjects, by the same patterns.
file(GLOB_RECURSE unclaimed CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
list(REMOVE_ITEM unclaimed app/main.cpp)

# Applies the settings that all code under src/ shares.
function(parlour_source_settings target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(${target} PUBLIC QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    target_compile_options(${target} PUBLIC $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
        # Collecting garbage less often saves a tenth of the compiler's time, for 40 MiB more.
        target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=1048576)
    endif()
    if(PARLOUR_STRICT)
        target_compile_options(${target} PRIVATE
            -Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow=local -Wold-style-cast -Wcast-qual
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers)
    endif()
endfunction()

# Makes the library parlour_<name> from the files that match the pattern and are in no layer yet.
# USES lists what it links; PRECOMPILE lists the heavy headers that most of its files include.
function(parlour_add_layer name pattern)
    cmake_parse_arguments(PARSE_ARGV 2 layer "" "" "USES;PRECOMPILE")
    set(sources ${unclaimed})
    list(FILTER sources INCLUDE REGEX "${pattern}")
    list(REMOVE_ITEM unclaimed ${sources})
    set(unclaimed ${unclaimed} PARENT_SCOPE)
    add_library(parlour_${name} STATIC ${sources})
    # A unity build compiles each folder as one file, so that Qt's templates are instantiated once for it.
    set_target_properties(parlour_${name} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    # Configuring is how an added file arrives, and CMake 3.25 would not run moc again for it.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/parlour_${name}_autogen/timestamp)
    target_link_libraries(parlour_${name} PUBLIC ${layer_USES})
    if(layer_PRECOMPILE)
        target_precompile_headers(parlour_${name} PRIVATE ${layer_PRECOMPILE})
    endif()
    parlour_source_settings(parlour_${name})
endfunction()

parlour_add_layer(rules "/rules/")
parlour_add_layer(store "/store/|^db/"
    USES parlour_core Qt6::Sql
    PRECOMPILE <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonObject> <QLocale> <QSqlDatabase> <QSqlQuery>
               <QVariant> <span>)
parlour_add_layer(model "/model/"
    USES parlour_store
    PRECOMPILE <QAbstractTableModel> <QCoreApplication> <QDateTime> <QFutureWatcher> <QJsonArray> <QJsonObject> <QLocale>
               <QSqlQuery> <QTemporaryDir> <QTimer> <QVariant> <any> <ranges> <span>)
parlour_add_layer(ui "/ui/|^kit/|^app/|/description[.]"
    USES parlour_model Qt6::Network Qt6::PrintSupport Qt6::Widgets
    PRECOMPILE <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFutureWatcher> <QHeaderView> <QLabel> <QLineEdit>
               <QPainter> <QPainterPath> <QPushButton> <QSettings> <QSpinBox> <QSqlQuery> <QTableView> <QPlainTextEdit>
               <QJsonArray> <QJsonObject> <QStyledItemDelegate> <QTemporaryDir> <QTimer> <QVariantAnimation> <QtEvents>
               <any> <ranges> <span>)
parlour_add_layer(core "."
    USES parlour_resources parlour_rules Qt6::Concurrent
    PRECOMPILE <QCoreApplication> <QDateTime> <QLocale> <QStringList>)

set_target_properties(parlour_rules PROPERTIES AUTOMOC OFF AUTOUIC OFF)
file(GLOB_RECURSE forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/forms/*.ui)
list(TRANSFORM forms REPLACE "/[^/]+$" "")
list(REMOVE_DUPLICATES forms)
set_target_properties(parlour_ui PROPERTIES AUTOUIC_SEARCH_PATHS "${forms}")

find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
# Not through libzip's CMake package, which on Debian also demands its command-line tools.
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
target_include_directories(parlour_core SYSTEM PRIVATE ${CSV_INCLUDE_DIR} ${ZIP_INCLUDE_DIR})
target_link_libraries(parlour_core PRIVATE ${CSV_LIBRARY} ${ZIP_LIBRARY})

# Only its headers: the library is loaded for the first sound.
find_path(SDL2_INCLUDE_DIR SDL2/SDL.h REQUIRED)
target_include_directories(parlour_ui SYSTEM PRIVATE ${SDL2_INCLUDE_DIR})

qt_add_executable(parlour app/main.cpp)
target_link_libraries(parlour PRIVATE parlour_ui)
target_compile_definitions(parlour PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
parlour_source_settings(parlour)
set_target_properties(parlour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
