# One target for each layer. A layer links only to those above it in this file.

add_library(pendula_scene STATIC
    scene/Assignment.cpp
    scene/ColumnWords.cpp
    scene/Descriptions.cpp
    scene/Formula.cpp
    scene/FormulaUnit.cpp
    scene/KeyValue.cpp
    scene/Lesson.cpp
    scene/Notation.cpp
    scene/NotebookColumn.cpp
    scene/NumberReader.cpp
    scene/NumberText.cpp
    scene/Parameter.cpp
    scene/ParameterTable.cpp
    scene/Quantity.cpp
    scene/Scene.cpp
    scene/SliderScale.cpp
    scene/TypedUnits.cpp
    scene/Unit.cpp
)
target_link_libraries(pendula_scene PUBLIC pendula_analysis Qt6::Core PRIVATE muparser::muparser)

add_library(pendula_figure STATIC
    figure/Axis.cpp
    figure/ChartPainter.cpp
    figure/ColorLegend.cpp
    figure/Curve.cpp
    figure/CurvePainter.cpp
    figure/DataCharts.cpp
    figure/Figure.cpp
    figure/Graph.cpp
    figure/Ink.cpp
    figure/Palette.cpp
    figure/Sketch.cpp
    figure/Viewport.cpp
)
target_link_libraries(pendula_figure PUBLIC pendula_scene Qt6::Gui)

add_library(pendula_chaos STATIC
    chaos/ChaosCharts.cpp
    chaos/ChaosText.cpp
    chaos/CloudJob.cpp
    chaos/CloudPicture.cpp
    chaos/MapColors.cpp
    chaos/MapCrew.cpp
    chaos/MapJob.cpp
    chaos/MapPicture.cpp
)
target_link_libraries(pendula_chaos PUBLIC pendula_figure pendula_chaos_core PRIVATE Qt6::Concurrent)

add_library(pendula_io STATIC
    io/ChaosCsv.cpp
    io/ChartPage.cpp
    io/Csv.cpp
    io/EarlierNumbers.cpp
    io/Export.cpp
    io/Files.cpp
    io/Json.cpp
    io/JsonText.cpp
    io/LessonFile.cpp
    io/Presets.cpp
    io/Reports.cpp
    io/SceneFile.cpp
    io/SceneOptions.cpp
    io/SceneSections.cpp
    io/Translation.cpp
    io/Video.cpp
)
target_link_libraries(pendula_io PUBLIC pendula_chaos PRIVATE Qt6::Svg)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resource_files CONFIGURE_DEPENDS ${resources}/presets/* ${resources}/lessons/* ${resources}/icons/*)
qt_add_resources(pendula_io resources PREFIX / BASE ${resources} FILES ${resource_files})

add_executable(pendula-cli
    cli/Command.cpp
    cli/MapCommand.cpp
    cli/MeasureCommand.cpp
    cli/ParametersCommand.cpp
    cli/ProgressBar.cpp
    cli/RenderCommand.cpp
    cli/RunCommand.cpp
    cli/SceneCommand.cpp
    cli/SectionCommand.cpp
    cli/main.cpp
)
target_link_libraries(pendula-cli PRIVATE pendula_io)

add_library(pendula_model STATIC
    model/BackgroundJob.cpp
    model/Document.cpp
    model/FrameClock.cpp
    model/Grab.cpp
    model/Instruments.cpp
    model/Playback.cpp
    model/Preferences.cpp
    model/SimulationWorker.cpp
    model/StoredState.cpp
    model/Trials.cpp
    model/Workspace.cpp
    model/chaos/ChaosLab.cpp
    model/chaos/CloudStudy.cpp
    model/chaos/LyapunovStudy.cpp
    model/chaos/MapStudy.cpp
    model/chaos/SectionStudy.cpp
    model/chaos/SeparationStudy.cpp
    model/chaos/Study.cpp
    model/chaos/TrustWatch.cpp
)
target_link_libraries(pendula_model PUBLIC pendula_io)

add_subdirectory(viewmodels)
add_subdirectory(items)

add_library(pendula_gui STATIC gui/Launch.cpp gui/MainWindow.cpp gui/Renderer.cpp)
target_link_libraries(pendula_gui PUBLIC
    pendula_viewmodelsplugin pendula_itemsplugin pendula_viewsplugin pendula_items
    Qt6::QuickControls2
)

add_executable(pendula gui/main.cpp)
target_link_libraries(pendula PRIVATE pendula_gui)
