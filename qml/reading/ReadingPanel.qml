import QtQuick
import Pendula.ViewModels
import Pendula.Views

ScrollPane {
    id: root

    required property DocumentViewModel document

    objectName: "reading"
    padding: 20
    activeFocusOnTab: true
    Accessible.role: Accessible.Document
    Accessible.name: qsTr("Reading")

    Part {
        document: root.document
        title: qsTr("One pendulum keeps time")
        scene: "period"

        Paragraph {
            words: qsTr("For small swings, the time to go there and back depends only on the length <i>L</i> and on gravity <i>g</i>:")
        }

        Equation {
            source: "T = 2π\\sqrt{\\frac{L}{g}}"
        }

        Paragraph {
            words: qsTr("Mass is not in it. A heavier bob is pulled harder, but is harder to move by just as much.")
        }

        Paragraph {
            words: qsTr("Wider swings take longer than the formula says: by 0.2 % from 10°, by 4 % from 45° and by 18 % from 90°. From 179° a swing takes almost four times as long.")
        }

        Paragraph {
            words: qsTr("The button below sets up two pendulums, one with five times the mass of the other. Both will take 2.84 s, and on the graph one curve will lie on the other. Then drag a bob out wide, and see it slow down.")
        }
    }

    Part {
        document: root.document
        title: qsTr("A small swing is simple harmonic")
        scene: "harmonic"

        Paragraph {
            words: qsTr("A dot over a letter means its rate of change, and two dots the rate of change of that. Along the arc, only a part of the weight pulls the bob back:")
        }

        Equation {
            source: "\\ddot{θ} = −\\frac{g}{L}\\sin θ"
        }

        Paragraph {
            words: qsTr("For a small angle in radians, sin <i>θ</i> is almost <i>θ</i>. So the acceleration <i>a</i> is in proportion to the displacement <i>s</i> along the arc, and against it:")
        }

        Equation {
            source: "a ≈ −\\frac{g}{L} s"
        }

        Paragraph {
            words: qsTr("The button below sets up a small swing. Its lower graph will be a straight line that slopes down. In the upper one, the velocity is greatest where the displacement is zero, and the acceleration mirrors the displacement.")
        }
    }

    Part {
        document: root.document
        title: qsTr("Two links make chaos")
        scene: "butterfly"

        Paragraph {
            words: qsTr("Nothing in a double pendulum is left to chance. Restart it, and it draws the same path every time: it is <b>deterministic</b>.")
        }

        Paragraph {
            words: qsTr("Yet let a second one, B, start one millionth of a radian from the first, as the button below does. That is far less than the width of a hair. The gap doubles roughly once a second. For a while you see one pendulum; then there are two, and they never fall into step again. That is <b>chaos</b>: no start is known well enough to predict far ahead.")
        }

        Paragraph {
            words: qsTr("On a log scale, the climb of their separation <i>δ</i> is roughly straight. The <b>Lyapunov exponent</b> is the long-run slope of that climb, for a gap that is kept tiny:")
        }

        Equation {
            source: "λ = \\lim_{t→∞} \\frac{1}{t} \\ln \\frac{δ(t)}{δ(0)}"
        }

        Paragraph {
            words: qsTr("Above zero it means chaos, and a gap then doubles in the time ln 2 ÷ <i>λ</i>. The Chaos view measures it.")
        }
    }

    Part {
        document: root.document
        title: qsTr("Where the equations come from")
        scene: "lagrangian"

        Paragraph {
            words: qsTr("Rod <i>j</i> has a length <i>L<sub>j</sub></i> and an angle <i>θ<sub>j</sub></i> from straight down. <i>B<sub>j</sub></i> is the mass of its bob and all below it. The <b>Lagrangian</b> is the kinetic energy less the potential energy:")
        }

        Equation {
            source: "ℒ = K − V"
        }

        Equation {
            source: "K = \\frac{1}{2} ∑_{j,k} M_{jk} \\dot{θ}_j \\dot{θ}_k"
        }

        Equation {
            source: "V = g ∑_j B_j L_j (1 − \\cos θ_j)"
        }

        Paragraph {
            words: qsTr("Here <i>n</i> is the larger of <i>j</i> and <i>k</i>:")
        }

        Equation {
            source: "M_{jk} = B_n L_j L_k \\cos(θ_j − θ_k)"
        }

        Paragraph {
            words: qsTr("With a damping <i>b</i>, each rod then obeys Lagrange’s equation:")
        }

        Equation {
            source: "\\frac{d}{dt}\\frac{∂ℒ}{∂\\dot{θ}_j} − \\frac{∂ℒ}{∂θ_j} = −b\\dot{θ}_j"
        }

        Paragraph {
            words: qsTr("For two links without damping, that can be solved for the accelerations. With Δ for <i>θ</i><sub>1</sub> − <i>θ</i><sub>2</sub>:")
        }

        Equation {
            source: "\\ddot{θ}_1 = −\\frac{P + m_2 Q \\cos Δ}{L_1 (m_1 + m_2 \\sin^2 Δ)}"
        }

        Equation {
            source: "\\ddot{θ}_2 = \\frac{(m_1 + m_2) Q + P \\cos Δ}{L_2 (m_1 + m_2 \\sin^2 Δ)}"
        }

        Equation {
            source: "P = m_2 L_2 \\dot{θ}_2^2 \\sin Δ + (m_1 + m_2) g \\sin θ_1"
        }

        Equation {
            source: "Q = L_1 \\dot{θ}_1^2 \\sin Δ − g \\sin θ_2"
        }

        Paragraph {
            words: qsTr("The button below sets up a double pendulum. On its graph, the two energies will change wildly, and their total will not.")
        }
    }

    Part {
        document: root.document
        title: qsTr("Three links never settle")
        scene: "triple"

        Paragraph {
            words: qsTr("In a wide swing of three links, energy passes from rod to rod, so the tip drifts, then whips round. Its path slowly shades in all the places that its energy lets it reach.")
        }

        Paragraph {
            words: qsTr("A phase plot shows the last rod’s rate <i>ω</i> against its angle <i>θ</i>. A motion that repeats draws one closed loop. The one that the button below sets up never repeats, and since it loses no energy it never settles. A line that leaves at 180° and returns at −180° is the rod going over the top.")
        }

        Paragraph {
            words: qsTr("With <i>c<sub>jk</sub></i> for cos(<i>θ<sub>j</sub></i> − <i>θ<sub>k</sub></i>), the triple’s inertia and potential energy are:")
        }

        Equation {
            source: "M = [\\table{B_1 L_1^2 & B_2 L_1 L_2 c_{12} & B_3 L_1 L_3 c_{13}; B_2 L_1 L_2 c_{12} & B_2 L_2^2 & B_3 L_2 L_3 c_{23}; B_3 L_1 L_3 c_{13} & B_3 L_2 L_3 c_{23} & B_3 L_3^2}]"
        }

        Equation {
            source: "V = (m_1 + m_2 + m_3) g L_1 (1 − \\cos θ_1) + (m_2 + m_3) g L_2 (1 − \\cos θ_2) + m_3 g L_3 (1 − \\cos θ_3)"
        }
    }

    Part {
        document: root.document
        title: qsTr("Damping ends every swing")
        scene: "damped"

        Paragraph {
            words: qsTr("Damping is a torque −<i>bω</i> that always opposes the motion, and turns its energy into heat. The button below sets up such a swing. Its lower graph will show that what the energy loses, the heat gains.")
        }

        Paragraph {
            words: qsTr("In its phase plot each loop is smaller than the last. Wherever you let go, and with any number of links, the orbit is drawn in to the origin: hanging straight down, at rest.")
        }
    }

    Part {
        document: root.document
        title: qsTr("Driving, and resonance")
        scene: "driven"

        Paragraph {
            words: qsTr("A <b>drive</b> puts back the energy that damping takes. Twist a pendulum to and fro with a torque <i>τ</i>, at Ω = 2π<i>f</i>. With <i>I</i> for its moment of inertia and <i>ω</i><sub>0</sub> for its natural rate:")
        }

        Equation {
            source: "I\\ddot{θ} = −Iω_0^2 \\sin θ − b\\dot{θ} + τ \\cos Ωt"
        }

        Paragraph {
            words: qsTr("Its own swing dies away, and it is left swinging at the drive’s frequency, a little late. While the swing is small, its amplitude is")
        }

        Equation {
            source: "\\frac{τ}{\\sqrt{I^2 (ω_0^2 − Ω^2)^2 + b^2 Ω^2}}"
        }

        Paragraph {
            words: qsTr("That is greatest near its natural frequency, where only the damping limits it. This is <b>resonance</b>. The <b>quality factor</b> says how tall and narrow the peak is. At Q = ½ the damping is <b>critical</b>, and it no longer swings by itself.")
        }

        Equation {
            source: "Q = \\frac{Iω_0}{b}"
        }

        Paragraph {
            words: qsTr("Shaking the pivot sideways acts much like a torque. Shaking it up and down makes gravity seem to rise and fall: at twice the natural frequency that pumps up a swing, as a child does, and a very fast shake can hold the pendulum upside down. A hard push makes even one pendulum chaotic.")
        }

        Paragraph {
            words: qsTr("The button below sets up two pendulums. A is pushed at 0.5 Hz, its natural frequency, and B just as hard at 0.3 Hz. Then watch their angles against time.")
        }
    }

    Part {
        document: root.document
        title: qsTr("How the motion is worked out")
        scene: "methods"

        Paragraph {
            words: qsTr("An <b>integrator</b> follows the equations in short steps. <b>Euler</b> goes straight along the present slope, and soon gains energy. <b>RK4</b>, the classical Runge–Kutta method of order 4, blends four slopes, so halving its step makes its error 16 times smaller. <b>DOP853</b>, Dormand and Prince’s method of order 8, blends twelve, for 256 times.")
        }

        Paragraph {
            words: qsTr("<b>GLRK4</b> is the Gauss–Legendre Runge–Kutta method, of order 4. Let <i>y</i> hold the angles and momenta, and <i>f</i> give their slopes. A step of <i>h</i> needs two slopes that agree with each other:")
        }

        Equation {
            source: "k_1 = f(y + \\frac{h}{4} k_1 + \\frac{3 − 2\\sqrt{3}}{12} h k_2)"
        }

        Equation {
            source: "k_2 = f(y + \\frac{3 + 2\\sqrt{3}}{12} h k_1 + \\frac{h}{4} k_2)"
        }

        Paragraph {
            words: qsTr("It starts both from the present slope, and works them out again and again, until a round moves the result by no more than 10<sup>−12</sup>. After 100 rounds it gives up. Then it takes the step:")
        }

        Equation {
            source: "y → y + \\frac{h}{2} (k_1 + k_2)"
        }

        Paragraph {
            words: qsTr("RK4’s tiny errors lean one way, so its energy drifts down for ever. GLRK4 is <b>symplectic</b>: like the true motion, each step keeps areas in the space of angles and momenta. It therefore follows a very slightly different pendulum almost exactly, and that pendulum keeps its energy. So its energy error wobbles, but stays bounded.")
        }

        Paragraph {
            words: qsTr("The button below gives GLRK4 to A and RK4 to B, with long steps, no guard, and a minute to each second. Then watch the graph of the two energy errors.")
        }
    }
}
