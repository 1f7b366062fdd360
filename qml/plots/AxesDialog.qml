pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Pendula.ViewModels
import Pendula.Views

Sheet {
    id: root

    required property ControlsViewModel controls
    required property PlotViewModel graph
    property string error

    component Limit: NumberField {
        id: limit

        required property int end

        kept: root.graph.limits[end]
        placeholderText: qsTr("Auto")
        onEntered: typed => root.error = root.graph.enterLimit(limit.end, typed)
    }

    component MoreUp: LabelledChooser {
        id: more

        required property int slot

        visible: root.graph.kind === PlotViewModel.Run && (slot === 0 || root.graph.moreUp[slot - 1] >= 0 || current > 0)
        label: qsTr("Quantity %1 up").arg(slot + 2)
        options: Array.of(qsTr("None")).concat(Array.from(root.graph.quantityLabels))
        current: root.graph.moreUp[slot] + 1
        onChosen: index => root.graph.chooseMoreUp(more.slot, index - 1)
    }

    component Setting: ParameterControl {
        Layout.fillWidth: true
    }

    title: qsTr("Axes and theory")
    preferredWidth: 440
    aside: parent.width > 2 * width
    onAboutToShow: error = ""

    ScrollPane {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Setting {
            parameter: root.controls.parameter(root.graph.key)
        }
        LabelledChooser {
            visible: root.graph.kind === PlotViewModel.Run || root.graph.kind === PlotViewModel.Spectrum
            label: root.graph.kind === PlotViewModel.Run ? qsTr("Up") : qsTr("Of")
            options: root.graph.quantityLabels
            current: root.graph.up
            onChosen: index => root.graph.chooseAxes(root.graph.across, index)
        }
        MoreUp {
            slot: 0
        }

        MoreUp {
            slot: 1
        }

        MoreUp {
            slot: 2
        }

        LabelledChooser {
            visible: root.graph.kind === PlotViewModel.Run
            label: qsTr("Across")
            options: root.graph.quantityLabels
            current: root.graph.across
            onChosen: index => root.graph.chooseAxes(index, root.graph.up)
        }
        Setting {
            visible: root.graph.againstTime
            parameter: root.controls.parameter(root.graph.key + "_span")
        }

        RowLayout {
            Limit {
                end: 0
                label: qsTr("Left end")
            }

            Limit {
                end: 1
                label: qsTr("Right end")
            }
        }

        RowLayout {
            Limit {
                end: 2
                label: qsTr("Bottom")
            }

            Limit {
                end: 3
                label: qsTr("Top")
            }
        }

        ErrorNote {
            objectName: "limitError"
            text: root.error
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
            visible: root.graph.kind === PlotViewModel.Run || root.graph.kind === PlotViewModel.Notebook
            text: root.graph.kind === PlotViewModel.Run ? qsTr("The separatrix appears on the phase space of a single pendulum.") : qsTr("Choose the columns with Analyse, above the table. The exact period appears where an undriven single pendulum’s period is plotted up.")
        }
    }
}
