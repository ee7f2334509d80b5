file(GLOB knowledge_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    catalog/*.json libraries/*.json network/*.json doctor/*.json recipes/*.json probes/*.py templates/*
    source_build/*.json source_build/*.py glossary/*.json environments/*.json layer/*.py trial/*.json porting/*.json porting/*.py)
add_library(knowledge STATIC)
target_link_libraries(knowledge PRIVATE Qt6::Core)
qt_add_resources(knowledge knowledge_files PREFIX / FILES ${knowledge_files})

# A fresh WSL has no Chinese font, so the program carries its own.
find_file(CJK_FONT NotoSansCJKsc-VF.ttf PATH_SUFFIXES ../fonts REQUIRED)
find_file(MONO_FONT SourceCodePro-Regular.ttf PATH_SUFFIXES ../fonts REQUIRED)
set(fonts ${CMAKE_CURRENT_BINARY_DIR}/fonts)
file(MAKE_DIRECTORY ${fonts})
file(COPY_FILE ${MONO_FONT} ${fonts}/mono.ttf ONLY_IF_DIFFERENT)
add_custom_command(
    OUTPUT ${fonts}/regular.ttf ${fonts}/bold.ttf
    COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/packaging/subset_font.py ${CJK_FONT} ${fonts}
    DEPENDS ${PROJECT_SOURCE_DIR}/packaging/subset_font.py
    COMMENT "Cutting the Chinese font down to size")

file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
add_library(artwork STATIC)
target_link_libraries(artwork PRIVATE Qt6::Core)
qt_add_resources(artwork artwork_files PREFIX / FILES ${icons} style.qss)
qt_add_resources(artwork fonts PREFIX /fonts BASE ${fonts} OPTIONS --no-compress
    FILES ${fonts}/regular.ttf ${fonts}/bold.ttf ${fonts}/mono.ttf)
