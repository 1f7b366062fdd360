import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Sheet {
    id: root

    required property ControlsViewModel controls
    required property PlotViewModel graph

    component Setting: ParameterControl {
        Layout.fillWidth: true
    }

    title: qsTr("Axes and theory")
    preferredWidth: 440

    ScrollPane {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Setting {
            parameter: root.controls.parameter(root.graph.key)
        }
        LabelledChooser {
            visible: root.graph.kind !== PlotViewModel.Notebook
            label: root.graph.kind === PlotViewModel.Run ? qsTr("Up") : qsTr("Of")
            options: root.graph.quantityLabels
            current: root.graph.up
            onChosen: index => root.graph.chooseAxes(root.graph.across, index)
        }
        LabelledChooser {
            visible: root.graph.kind === PlotViewModel.Run
            label: qsTr("Across")
            options: root.graph.quantityLabels
            current: root.graph.across
            onChosen: index => root.graph.chooseAxes(index, root.graph.up)
        }
        Setting {
            parameter: root.controls.parameter(root.graph.key + "_log_y")
        }
        Setting {
            parameter: root.controls.parameter(root.graph.key + "_log_x")
        }
        Setting {
            visible: root.graph.kind !== PlotViewModel.Spectrum
            parameter: root.controls.parameter(root.graph.key + "_theory")
        }
        Note {
            Layout.fillWidth: true
            visible: root.graph.kind !== PlotViewModel.Spectrum
            text: root.graph.kind === PlotViewModel.Run ? qsTr("The separatrix appears on the phase space of a single pendulum.") : qsTr("Choose the columns in Notes. The exact period appears where a single pendulum’s period is plotted up.")
        }
    }
}
