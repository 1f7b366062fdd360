<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>This scene has no text. Write one, and it is saved and shared with the scene.</source>
        <translation>此场景没有文字说明。写一段吧，它会随场景一起保存和分享。</translation>
    </message>
    <message>
        <source>A blank line starts a paragraph, and # starts a heading. Put a symbol between two $ signs, and an equation between $$ and $$.</source>
        <translation>空行表示另起一段，# 表示标题。把符号放在两个 $ 之间，把方程放在 $$ 和 $$ 之间。</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>文字说明</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>编辑文字</translation>
    </message>
</context>
<context>
    <name>AllControls</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>A pin puts a control on the panel. A dot marks a value that you have changed.</source>
        <translation>图钉可把控件固定到面板上。圆点标出你改过的值。</translation>
    </message>
    <message>
        <source>No control has those words.</source>
        <translation>没有包含这些词的控件。</translation>
    </message>
</context>
<context>
    <name>AssignmentDialog</name>
    <message>
        <source>Assignment</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Part of the assignment</source>
        <translation>作业的组成部分</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Lock and hide</source>
        <translation>锁定与隐藏</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Instructions for the pupils</source>
        <translation>给学生的说明</translation>
    </message>
    <message>
        <source>Free all</source>
        <translation>全部解锁</translation>
    </message>
    <message>
        <source>Lock all</source>
        <translation>全部锁定</translation>
    </message>
    <message>
        <source>Hide the period, so that pupils have to time it</source>
        <translation>隐藏周期，让学生自己计时</translation>
    </message>
    <message>
        <source>A hidden value is drawn from its range by the group code that pupils type in. A pupil who edits the file could work it out.</source>
        <translation>隐藏值根据学生输入的小组代码从其范围内抽取。学生如果编辑文件，有可能把它推算出来。</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>添加数值题</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>添加选择题</translation>
    </message>
    <message>
        <source>Add free text</source>
        <translation>添加简答题</translation>
    </message>
    <message>
        <source>The class’s group codes</source>
        <translation>全班的小组代码</translation>
    </message>
    <message>
        <source>red, blue… or a column</source>
        <translation>红, 蓝…或一整列</translation>
    </message>
    <message>
        <source>Type them, or paste them from a spreadsheet. A pupil’s code must then be on this list. With no list, any code will do.</source>
        <translation>直接输入，或从电子表格粘贴。此后学生的代码必须在此列表中。没有列表时，任何代码都可以。</translation>
    </message>
    <message>
        <source>Discard draft</source>
        <translation>放弃草稿</translation>
    </message>
    <message>
        <source>Save key…</source>
        <translation>保存答案…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
</context>
<context>
    <name>AxesDialog</name>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Quantity %1 up</source>
        <translation>纵轴物理量 %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Axes and theory</source>
        <translation>坐标轴与理论</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>右端</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底端</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶端</translation>
    </message>
    <message>
        <source>The separatrix appears on the phase space of a single pendulum.</source>
        <translation>分界线显示在单摆的相空间中。</translation>
    </message>
    <message>
        <source>Choose the columns with Analyse, above the table. The exact period appears where an undriven single pendulum’s period is plotted up.</source>
        <translation>请用表格上方的“分析”选择列。纵轴为无驱动单摆的周期时，会显示精确周期。</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>Bob</name>
    <message>
        <source>Up and down stretch its spring, and left and right turn it. Enter lets go.</source>
        <translation>上、下方向键可伸缩弹簧，左、右方向键可转动它。按 Enter 键释放。</translation>
    </message>
    <message>
        <source>Left and right turn its rod. Enter lets go.</source>
        <translation>左、右方向键可转动摆杆。按 Enter 键释放。</translation>
    </message>
    <message>
        <source>Bob %1 of pendulum %2</source>
        <translation>摆 %2 的摆球 %1</translation>
    </message>
</context>
<context>
    <name>CameraView</name>
    <message>
        <source>The camera’s picture</source>
        <translation>摄像头画面</translation>
    </message>
    <message>
        <source>The arrow keys move a cross. Press Enter as the bob passes it.</source>
        <translation>用方向键移动十字。摆球经过十字时按 Enter 键。</translation>
    </message>
</context>
<context>
    <name>ChaosCard</name>
    <message>
        <source>Forget kept curves</source>
        <translation>清除保留的曲线</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>The tool’s settings</source>
        <translation>工具设置</translation>
    </message>
    <message>
        <source>Make the scene suit it</source>
        <translation>调整场景以适用</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>计算中</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Class results</source>
        <translation>全班结果</translation>
    </message>
    <message>
        <source>T² against L, for all groups</source>
        <translation>各组的 T²–L 图像</translation>
    </message>
    <message>
        <source>The groups’ values of g</source>
        <translation>各组的 g 值</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>保存工作簿</translation>
    </message>
    <message>
        <source>Save PDF report</source>
        <translation>保存 PDF 报告</translation>
    </message>
</context>
<context>
    <name>ColumnDialog</name>
    <message>
        <source>A column of your own</source>
        <translation>自定义列</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不确定度</translation>
    </message>
    <message>
        <source>It is %1, worked out in SI and shown in your unit. Its uncertainty follows from those of its columns, and other formulas can use its name.</source>
        <translation>它等于 %1，按国际单位制计算，并以你的单位显示。它的不确定度由所用各列的不确定度得出，其他公式可以引用它的名称。</translation>
    </message>
    <message>
        <source>Its uncertainty follows from the timings.</source>
        <translation>它的不确定度由各次计时得出。</translation>
    </message>
    <message>
        <source>Type a number in the column’s unit, a percentage, or the name of your own column that holds it.</source>
        <translation>请输入以该列单位表示的数、百分数，或存放不确定度的自定义列的名称。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>移除此列</translation>
    </message>
</context>
<context>
    <name>ColumnMappingDialog</name>
    <message>
        <source>What the table holds</source>
        <translation>表格的内容</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>One swing over time</source>
        <translation>一段摆动随时间的变化</translation>
    </message>
    <message>
        <source>The readings against time</source>
        <translation>读数–时间图像</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>每秒行数</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>慢动作</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add as trials</source>
        <translation>添加为试验</translation>
    </message>
    <message>
        <source>Use as readings</source>
        <translation>用作读数</translation>
    </message>
</context>
<context>
    <name>ColumnsDialog</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Uncertainty of %1</source>
        <translation>%1 的不确定度</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Add a column of your own…</source>
        <translation>添加自定义列…</translation>
    </message>
    <message>
        <source>Add a measurement or a setting</source>
        <translation>添加测量量或设置</translation>
    </message>
    <message>
        <source>Add a computed column</source>
        <translation>添加计算列</translation>
    </message>
    <message>
        <source>Type, say, T^2</source>
        <translation>例如输入 T^2</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Use the columns’ symbols or keys, as in T^2, sqrt(L), 4pi^2*L/T^2 or stopwatch/10. Formulas work in SI units and radians. Tap a formula’s heading in the table to give it a name and a unit.</source>
        <translation>请使用各列的符号或键名，如 T^2、sqrt(L)、4pi^2*L/T^2 或 stopwatch/10。公式按国际单位制和弧度计算。点击表格中公式的表头，可为它指定名称和单位。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The gate reads %1.</source>
        <translation>光电门读数为 %1。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>随机起始</translation>
    </message>
    <message>
        <source>Clear trails</source>
        <translation>清除轨迹</translation>
    </message>
    <message>
        <source>Next trail colouring</source>
        <translation>下一种轨迹着色</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Record a trial</source>
        <translation>记录一次试验</translation>
    </message>
    <message>
        <source>Start or stop the stopwatch</source>
        <translation>启动或停止秒表</translation>
    </message>
    <message>
        <source>Describe the scene</source>
        <translation>描述场景</translation>
    </message>
    <message>
        <source>Readings and graphs as tables</source>
        <translation>以表格显示读数和图像</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>打开或关闭声音</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Pose without starting</source>
        <translation>摆好位置但不释放</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>分享…</translation>
    </message>
    <message>
        <source>Go on with the assignment’s draft…</source>
        <translation>继续编辑作业草稿…</translation>
    </message>
    <message>
        <source>Edit the assignment…</source>
        <translation>编辑作业…</translation>
    </message>
    <message>
        <source>Make an assignment of this scene…</source>
        <translation>用此场景创建作业…</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>分发…</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>批改答卷…</translation>
    </message>
    <message>
        <source>Class results…</source>
        <translation>全班结果…</translation>
    </message>
    <message>
        <source>Recover work…</source>
        <translation>恢复成果…</translation>
    </message>
    <message>
        <source>Copy scene as text</source>
        <translation>将场景复制为文本</translation>
    </message>
    <message>
        <source>Paste scene or table</source>
        <translation>粘贴场景或表格</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>首选项…</translation>
    </message>
    <message>
        <source>Help and keys</source>
        <translation>帮助与快捷键</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Number of links; in a lesson, the answer</source>
        <translation>节数；在课程中则为答案</translation>
    </message>
    <message>
        <source>1 to 5</source>
        <translation>1 至 5</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+方向键</translation>
    </message>
    <message>
        <source>Turn by 1°, or 10° with Shift</source>
        <translation>转动 1°，按住 Shift 则为 10°</translation>
    </message>
    <message>
        <source>Tab to a bob, ← →</source>
        <translation>Tab 选中摆球，← →</translation>
    </message>
    <message>
        <source>Let go of the bob, put it back</source>
        <translation>释放摆球，放回原处</translation>
    </message>
    <message>
        <source>Enter, Esc</source>
        <translation>Enter、Esc</translation>
    </message>
    <message>
        <source>Move its cursor; + − F zoom it</source>
        <translation>移动其光标；+ − F 用于缩放</translation>
    </message>
    <message>
        <source>Tab to a graph, ← →</source>
        <translation>Tab 选中图像，← →</translation>
    </message>
</context>
<context>
    <name>ControlSet</name>
    <message>
        <source>With a real pendulum, tap the table and type its length and times. With this one, start the stopwatch, count the swings, and press Keep.</source>
        <translation>用真实的摆时，点击表格，输入摆长和时间。用这个摆时，启动秒表，数全振动的次数，再按“保留”。</translation>
    </message>
    <message>
        <source>Turn the camera on, and tap the swinging bob. After ten swings, type its length and press Record. Do that for five lengths.</source>
        <translation>打开摄像头，点击摆动的摆球。10 次全振动后，输入摆长并按“记录”。共测五种摆长。</translation>
    </message>
    <message>
        <source>Press Start, let the phone swing ten times, and press Stop. Type its length and press Record. Do that for five lengths.</source>
        <translation>按“开始”，让手机完成 10 次全振动，再按“停止”。输入摆长并按“记录”。共测五种摆长。</translation>
    </message>
</context>
<context>
    <name>DampingKinds</name>
    <message>
        <source>Kind of damping</source>
        <translation>阻尼类型</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>欠阻尼</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>临界阻尼</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>过阻尼</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Another export is still under way.</source>
        <translation>另一项导出仍在进行。</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
</context>
<context>
    <name>ExportOptions</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>导出内容</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>混沌工具</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>实验台</translation>
    </message>
    <message>
        <source>Plot 1</source>
        <translation>图像 1</translation>
    </message>
    <message>
        <source>Plot 2</source>
        <translation>图像 2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Visible trail</source>
        <translation>可见轨迹</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整个过程</translation>
    </message>
    <message>
        <source>Clip starts at</source>
        <translation>片段起点</translation>
    </message>
    <message>
        <source>Clip ends at</source>
        <translation>片段终点</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>整页</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>宽度（mm）</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>高度（mm）</translation>
    </message>
    <message>
        <source>Width (px)</source>
        <translation>宽度（px）</translation>
    </message>
    <message>
        <source>Height (px)</source>
        <translation>高度（px）</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Way up</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Font size (pt)</source>
        <translation>字号（pt）</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Graph’s title</source>
        <translation>图像标题</translation>
    </message>
    <message>
        <source>Graph’s note</source>
        <translation>图像注释</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>读图说明</translation>
    </message>
    <message>
        <source>Arrows and instruments</source>
        <translation>箭头与仪器</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>Parameter line</source>
        <translation>参数行</translation>
    </message>
    <message>
        <source>Interval between rows</source>
        <translation>各行的时间间隔</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>弧度</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>My spreadsheet’s</source>
        <translation>按我的电子表格</translation>
    </message>
</context>
<context>
    <name>ExportProgress</name>
    <message>
        <source>Exporting: %1 %</source>
        <translation>正在导出：%1%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Scenes, pictures, tables and videos (*.pendula *.png *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip *.mp4 *.mov *.m4v *.avi *.mkv *.webm);;All files (*)</source>
        <translation>场景、图片、表格和视频 (*.pendula *.png *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip *.mp4 *.mov *.m4v *.avi *.mkv *.webm);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>要保存更改吗？</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>“%1”有尚未保存的更改。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Go on with this work?</source>
        <translation>要接着这份成果继续吗？</translation>
    </message>
    <message>
        <source>Work on this was begun here:
%1

If it is not yours, start afresh. It stays under Recover work, with any earlier work.</source>
        <translation>这里已经有人开始做了：
%1

如果不是你做的，请从头开始。它会和更早的成果一起保留在“恢复成果”中。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since it was opened here.</source>
        <translation>“%1”在这里打开之后，又在别处被更改了。</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>It is not saved</source>
        <translation>未能保存</translation>
    </message>
    <message>
        <source>%1. No file has been changed.</source>
        <translation>%1。没有任何文件被更改。</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>The video’s frame</source>
        <translation>视频画面</translation>
    </message>
    <message>
        <source>Move the cross onto the bob with the arrow keys, and press Enter.</source>
        <translation>用方向键把十字移到摆球上，再按 Enter 键。</translation>
    </message>
    <message>
        <source>Time in the video</source>
        <translation>视频中的时刻</translation>
    </message>
    <message>
        <source>Bobs</source>
        <translation>摆球</translation>
    </message>
    <message>
        <source>One bob</source>
        <translation>一个摆球</translation>
    </message>
    <message>
        <source>Two bobs</source>
        <translation>两个摆球</translation>
    </message>
    <message>
        <source>The bob that a tap is for</source>
        <translation>点击所指的摆球</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>上球</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下球</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>慢动作</translation>
    </message>
    <message>
        <source>Next lost frame</source>
        <translation>下一个跟丢的帧</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>FindingControls</name>
    <message>
        <source>Upper link, to find g</source>
        <translation>上节长度，用于求 g</translation>
    </message>
    <message>
        <source>Length, to find g</source>
        <translation>摆长，用于求 g</translation>
    </message>
    <message>
        <source>If known</source>
        <translation>如已知</translation>
    </message>
    <message>
        <source>Fitting… Cancel</source>
        <translation>正在拟合… 取消</translation>
    </message>
    <message>
        <source>Fit, and find the length</source>
        <translation>拟合并求摆长</translation>
    </message>
    <message>
        <source>Fit, and find g</source>
        <translation>拟合并求 g</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>添加到记录本</translation>
    </message>
</context>
<context>
    <name>FitControls</name>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>不拟合</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Power law</source>
        <translation>幂函数</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数函数</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>No experiment or lesson has those words.</source>
        <translation>没有包含这些词的实验或课程。</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>我的成果</translation>
    </message>
    <message>
        <source>A scene, a table, readings or a video</source>
        <translation>场景、表格、读数或视频</translation>
    </message>
    <message>
        <source>Work that was not saved to a file</source>
        <translation>未保存到文件的成果</translation>
    </message>
    <message>
        <source>Opened recently</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>教师专区</translation>
    </message>
    <message>
        <source>Ask questions, and lock or hide values</source>
        <translation>出题，并锁定或隐藏数值</translation>
    </message>
    <message>
        <source>A link or a file for the class</source>
        <translation>发给全班的链接或文件</translation>
    </message>
    <message>
        <source>A whole class at once</source>
        <translation>一次处理全班</translation>
    </message>
    <message>
        <source>All groups’ values of g on one graph</source>
        <translation>在一张图上显示各组的 g 值</translation>
    </message>
</context>
<context>
    <name>GalleryBar</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>我的成果</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>教师专区</translation>
    </message>
</context>
<context>
    <name>GateLabel</name>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
</context>
<context>
    <name>GraphCard</name>
    <message>
        <source>Axes and theory…</source>
        <translation>坐标轴与理论…</translation>
    </message>
    <message>
        <source>Forget kept curves</source>
        <translation>清除保留的曲线</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>Your conclusion</source>
        <translation>你的结论</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>提交</translation>
    </message>
</context>
<context>
    <name>HandOutDialog</name>
    <message>
        <source>Hand out</source>
        <translation>分发</translation>
    </message>
    <message>
        <source>The assignment has changes that you have not applied.</source>
        <translation>作业中有尚未应用的更改。</translation>
    </message>
    <message>
        <source>Apply them</source>
        <translation>应用更改</translation>
    </message>
    <message>
        <source>Check answers as pupils go</source>
        <translation>学生边做边核对答案</translation>
    </message>
    <message>
        <source>This is for practice: pupils may try again. You see only the tries made in the copy that they hand in.</source>
        <translation>这用于练习：学生可以重试。你只能看到他们在所提交的副本中做过的尝试。</translation>
    </message>
    <message>
        <source>The answers are left out of the pupils’ copy.</source>
        <translation>学生副本中不含答案。</translation>
    </message>
    <message>
        <source>Let pupils reveal what is hidden</source>
        <translation>允许学生揭晓隐藏内容</translation>
    </message>
    <message>
        <source>A question about a hidden value is then only practice. A pupil can reveal it in another copy, and you will not see that.</source>
        <translation>这样，有关隐藏值的题目就只能算练习。学生可以在另一份副本中揭晓它，而你看不到。</translation>
    </message>
    <message>
        <source>Save the pupils’ copy…</source>
        <translation>保存学生副本…</translation>
    </message>
    <message>
        <source>Make a link…</source>
        <translation>生成链接…</translation>
    </message>
    <message>
        <source>Save a SCORM package…</source>
        <translation>保存 SCORM 包…</translation>
    </message>
    <message>
        <source>In Moodle or Canvas it reports a score. The pupil’s browser works that out, so it can be forged. For marks that count, stop checking answers, and mark the hand-ins.</source>
        <translation>在 Moodle 或 Canvas 中，它会上报分数。分数由学生的浏览器算出，因此可以伪造。如果要计入成绩，请关闭核对答案，改为批改答卷。</translation>
    </message>
    <message>
        <source>In Moodle or Canvas it reports progress, and no score. Pupils hand in a file, which you mark here.</source>
        <translation>在 Moodle 或 Canvas 中，它只上报进度，不上报分数。学生提交文件，由你在这里批改。</translation>
    </message>
    <message>
        <source>You are asked for the folder of the built site.</source>
        <translation>程序会请你选择已构建网站所在的文件夹。</translation>
    </message>
    <message>
        <source>Their copy has no editor, no key and no teacher’s note. Keep your own file: marking needs it.</source>
        <translation>学生副本中没有编辑器、答案和教师备注。请保留你自己的文件：批改时要用到。</translation>
    </message>
    <message>
        <source>Each hand-out draws hidden values of its own. To give out the latest one again, choose Share.</source>
        <translation>每次分发都会重新抽取隐藏值。要再次发出最近的一份，请选择“分享”。</translation>
    </message>
    <message>
        <source>Save your own file</source>
        <translation>保存你自己的文件</translation>
    </message>
</context>
<context>
    <name>HeaderBar</name>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help and keys</source>
        <translation>帮助与快捷键</translation>
    </message>
    <message>
        <source>Drag a bob and let go. Angles snap to whole degrees unless Shift is held, and with Ctrl the bob stays where you put it. Drag the background to pan, and pinch or turn the wheel to zoom. Fields take what you would write: 0.001, 1e-5, pi/1000, 150 cm or 30°.</source>
        <translation>拖动摆球，然后松手。角度会自动取整到整数度，按住 Shift 则不取整；按住 Ctrl，摆球会停在你放的位置。拖动背景可平移，用双指或滚轮可缩放。输入框接受平常的写法：0.001、1e-5、pi/1000、150 cm 或 30°。</translation>
    </message>
    <message>
        <source>Pendula is free software under the GNU General Public License, version 3.</source>
        <translation>Pendula 是自由软件，依据 GNU 通用公共许可证第 3 版发布。</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>qwertyuiop</source>
        <extracomment>The rows of letters on the screen, ten at most in each.</extracomment>
        <translation>qwertyuiop</translation>
    </message>
    <message>
        <source>asdfghjkl_</source>
        <translation>asdfghjkl_</translation>
    </message>
    <message>
        <source>zxcvbnm,</source>
        <translation>zxcvbnm,</translation>
    </message>
    <message>
        <source>Show keys</source>
        <translation>显示键盘</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>大写</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>变音符</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>LessonCard</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Teacher’s note</source>
        <translation>教师备注</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>小组代码</translation>
    </message>
    <message>
        <source>Hand-out %1</source>
        <translation>分发批次 %1</translation>
    </message>
    <message>
        <source>Reveal what is hidden</source>
        <translation>揭晓隐藏内容</translation>
    </message>
    <message>
        <source>Reveal it?</source>
        <translation>要揭晓吗？</translation>
    </message>
    <message>
        <source>It cannot be undone. After it, an answer with the hidden value earns no mark in this copy.</source>
        <translation>此操作无法撤销。揭晓后，在这份副本中用隐藏值作答不得分。</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One pendulum</source>
        <translation>一个摆</translation>
    </message>
    <message>
        <source>What sets the period?</source>
        <translation>周期由什么决定？</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>摆动</translation>
    </message>
    <message>
        <source>The **period** is the time for one swing, there and back. The gate under the pendulum times it each time that the bob passes.</source>
        <translation>**周期**是完成一次全振动（一去一回）所用的时间。摆球每次经过时，摆下方的光电门都会计时。</translation>
    </message>
    <message>
        <source>For small swings it depends only on the length $L$ and on gravity $g$:</source>
        <translation>小幅摆动时，周期只取决于摆长 $L$ 和重力加速度 $g$：</translation>
    </message>
    <message>
        <source># Things to try</source>
        <translation># 试一试</translation>
    </message>
    <message>
        <source>Change the length, and watch the period. What length makes it twice as long?</source>
        <translation>改变摆长，观察周期。摆长为多少时，周期变为原来的两倍？</translation>
    </message>
    <message>
        <source>Change the mass of the bob. Does the period change?</source>
        <translation>改变摆球的质量。周期会变吗？</translation>
    </message>
    <message>
        <source>Press Add another, and compare two pendulums side by side.</source>
        <translation>按“再加一个”，把两个摆并排比较。</translation>
    </message>
    <message>
        <source>Period and length</source>
        <translation>周期与摆长</translation>
    </message>
    <message>
        <source>Four times as long takes twice the time</source>
        <translation>摆长变为四倍，时间变为两倍</translation>
    </message>
    <message>
        <source>Each point of the curve is a pendulum of another length, timed by a gate. The dashed curve is the formula for small swings:</source>
        <translation>曲线上的每个点对应一个摆长不同的摆，由光电门计时。虚线是小幅摆动的公式：</translation>
    </message>
    <message>
        <source>Tap the curve at 0.25 m, and then at 1 m. How do the periods compare?</source>
        <translation>先点击曲线上 0.25 m 处，再点击 1 m 处。两个周期有什么关系？</translation>
    </message>
    <message>
        <source>Press Keep, and then choose the Moon. The curve for Earth stays for comparison.</source>
        <translation>按“保留”，再选择“月球”。地球的曲线会留下来供比较。</translation>
    </message>
    <message>
        <source>Find g</source>
        <translation>测定 g</translation>
    </message>
    <message>
        <source>A table, a straight line and its slope</source>
        <translation>一张表、一条直线和它的斜率</translation>
    </message>
    <message>
        <source>Squaring the formula for the period gives a straight line through the origin:</source>
        <translation>把周期公式两边平方，得到一条过原点的直线：</translation>
    </message>
    <message>
        <source>So the slope of $T$² against $L$ gives $g$. The four trials in the table were worked out for this pendulum on Earth, and each has an uncertainty of 1 mm and 0.01 s.</source>
        <translation>所以由 $T$²–$L$ 图像的斜率可以求出 $g$。表中的四次试验是按这个摆在地球上的情形算出的，每次的不确定度都是 1 mm 和 0.01 s。</translation>
    </message>
    <message>
        <source>Choose another length, wait for the gate, and press Record.</source>
        <translation>换一个摆长，等光电门测出结果，再按“记录”。</translation>
    </message>
    <message>
        <source>Tap a cell to type a reading from a real pendulum. Analyse, above the table, has the columns, the fit and the report.</source>
        <translation>点击单元格，可输入真实的摆的读数。表格上方的“分析”中有列、拟合和报告。</translation>
    </message>
    <message>
        <source>Light and heavy</source>
        <translation>轻与重</translation>
    </message>
    <message>
        <source>Does the mass matter?</source>
        <translation>质量有影响吗？</translation>
    </message>
    <message>
        <source>For small swings, the time to go there and back depends only on the length $L$ and on gravity $g$:</source>
        <translation>小幅摆动时，一去一回的时间只取决于摆长 $L$ 和重力加速度 $g$：</translation>
    </message>
    <message>
        <source>Mass is not in it. A heavier bob is pulled harder, but is harder to move by just as much.</source>
        <translation>公式中没有质量。较重的摆球受到的重力较大，但它的惯性也大了同样的倍数。</translation>
    </message>
    <message>
        <source>Wider swings take longer than the formula says: by 0.2 % from 10°, by 4 % from 45° and by 18 % from 90°. From 179° a swing takes almost four times as long.</source>
        <translation>摆幅较大时，周期比公式给出的长：从 10° 释放时长 0.2%，从 45° 释放时长 4%，从 90° 释放时长 18%。从 179° 释放时，一次全振动的时间几乎是公式值的四倍。</translation>
    </message>
    <message>
        <source>B starts with five times the mass of A. Look for any difference between their periods.</source>
        <translation>起初 B 的质量是 A 的五倍。看看它们的周期有没有差别。</translation>
    </message>
    <message>
        <source>Drag a bob out wide, and see the period grow.</source>
        <translation>把摆球拖到很大的角度，看周期如何变长。</translation>
    </message>
    <message>
        <source>Simple harmonic motion</source>
        <translation>简谐运动</translation>
    </message>
    <message>
        <source>Displacement, velocity, acceleration</source>
        <translation>位移、速度、加速度</translation>
    </message>
    <message>
        <source>A dot over a letter means its rate of change, and two dots the rate of change of that. Along the arc, only a part of the weight pulls the bob back:</source>
        <translation>字母上方的一个点表示它的变化率，两个点表示变化率的变化率。沿圆弧方向，只有重力的一个分力把摆球拉回：</translation>
    </message>
    <message>
        <source>For a small angle in radians, sin $θ$ is almost $θ$. So the acceleration $a$ is in proportion to the displacement $s$ along the arc, and against it:</source>
        <translation>角度很小且以弧度为单位时，sin $θ$ 近似等于 $θ$。所以加速度 $a$ 与沿圆弧的位移 $s$ 成正比，且方向相反：</translation>
    </message>
    <message>
        <source>So the graph of acceleration against displacement is a straight line that slopes down. Against time, the velocity is greatest where the displacement is zero, and the acceleration mirrors the displacement.</source>
        <translation>所以加速度–位移图像是一条向下倾斜的直线。从随时间的变化来看，位移为零时速度最大，而加速度的曲线与位移的曲线互为镜像。</translation>
    </message>
    <message>
        <source>Tap a peak of the displacement, and look straight down at the other two curves.</source>
        <translation>点击位移的一个峰，再看正下方的另外两条曲线。</translation>
    </message>
    <message>
        <source>Raise the angle to 90°, and watch the straight line bend.</source>
        <translation>把角度增大到 90°，观察直线变弯。</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Kinetic and potential change hands</source>
        <translation>动能与势能相互转化</translation>
    </message>
    <message>
        <source>At the top of a swing all the energy is **potential**, and at the bottom all of it is **kinetic**. Without friction their sum never changes:</source>
        <translation>摆到最高点时，能量全部是**势能**；在最低点时，全部是**动能**。没有摩擦时，两者之和始终不变：</translation>
    </message>
    <message>
        <source>Pause at the bottom, and compare the bars.</source>
        <translation>在最低点暂停，比较各能量柱。</translation>
    </message>
    <message>
        <source>Add some damping. Where does the energy go?</source>
        <translation>加一些阻尼。能量到哪里去了？</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Weight, tension and acceleration</source>
        <translation>重力、拉力与加速度</translation>
    </message>
    <message>
        <source>Two forces act on the bob: its **weight**, straight down, and the rod’s **tension** $F$, along the rod. The rod holds up a part of the weight, and also bends the path into a circle:</source>
        <translation>摆球受两个力：竖直向下的**重力**，以及沿摆杆方向的**拉力** $F$。摆杆既要平衡重力的一个分力，又要使摆球沿圆周运动：</translation>
    </message>
    <message>
        <source>Pause at the bottom. Is the tension more or less than the weight?</source>
        <translation>在最低点暂停。拉力比重力大还是小？</translation>
    </message>
    <message>
        <source>Find the starting angle for which the tension at the bottom is three times the weight.</source>
        <translation>找出使最低点的拉力等于重力三倍的初始角度。</translation>
    </message>
    <message>
        <source>Large swings</source>
        <translation>大幅摆动</translation>
    </message>
    <message>
        <source>Where the simple formula fails</source>
        <translation>简单公式何时失效</translation>
    </message>
    <message>
        <source>The usual formula for the period does not mention the angle, and holds only for small swings. With $T_0$ for what it gives, and the starting angle $θ$ in radians, the true period is about</source>
        <translation>常用的周期公式不含角度，只适用于小幅摆动。用 $T_0$ 表示它给出的值，初始角度 $θ$ 以弧度为单位，则真实的周期约为</translation>
    </message>
    <message>
        <source>Close to the top, the period grows without limit.</source>
        <translation>接近最高点时，周期无限增大。</translation>
    </message>
    <message>
        <source>Tap the curve to find the angle at which the formula is wrong by 1 %.</source>
        <translation>点击曲线，找出公式的误差为 1% 时的角度。</translation>
    </message>
    <message>
        <source>Single pendulum</source>
        <translation>单摆</translation>
    </message>
    <message>
        <source>One closed loop in phase space</source>
        <translation>相空间中的一条闭合曲线</translation>
    </message>
    <message>
        <source>A **phase plot** shows the angle across and the rate of turning up, so one point tells all about the pendulum. A motion that repeats draws one closed loop.</source>
        <translation>**相图**以角度为横轴、角速度为纵轴，所以一个点就能表示摆的全部状态。重复的运动会画出一条闭合曲线。</translation>
    </message>
    <message>
        <source>Drag the bob higher, and watch the ellipse become an eye.</source>
        <translation>把摆球拖得更高，观察椭圆变成眼睛的形状。</translation>
    </message>
    <message>
        <source>Raise the starting rate until the pendulum goes over the top. The loop then opens.</source>
        <translation>增大初始角速度，直到摆越过最高点。这时曲线就不再闭合。</translation>
    </message>
    <message>
        <source>Damped spiral</source>
        <translation>阻尼螺线</translation>
    </message>
    <message>
        <source>Light, critical and heavy damping</source>
        <translation>欠阻尼、临界阻尼与过阻尼</translation>
    </message>
    <message>
        <source>Damping is a torque −$bω$ that always opposes the motion, and turns its energy into heat. What the energy loses, the heat gains.</source>
        <translation>阻尼是一个总是阻碍运动的力矩 −$bω$，它把机械能转化为内能。机械能减少多少，内能就增加多少。</translation>
    </message>
    <message>
        <source>In its phase plot each loop is smaller than the last. Wherever you let go, and with any number of links, the orbit is drawn in to the origin: hanging straight down, at rest.</source>
        <translation>在相图中，每一圈都比上一圈小。无论从哪里释放，也无论有几节，轨道最终都被吸引到原点：竖直下垂，静止不动。</translation>
    </message>
    <message>
        <source>Choose each kind of damping. Which brings the bob to rest soonest?</source>
        <translation>依次选择各种阻尼。哪一种使摆球最快静止？</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>共振</translation>
    </message>
    <message>
        <source>Tap the curve to try a frequency</source>
        <translation>点击曲线，试一个频率</translation>
    </message>
    <message>
        <source>A **drive** puts back the energy that damping takes. Twist a pendulum to and fro with a torque $τ$, at Ω = 2π$f$. With $I$ for its moment of inertia and $ω_0$ for its natural rate:</source>
        <translation>**驱动**可以补充阻尼消耗的能量。用力矩 $τ$ 以 Ω = 2π$f$ 来回扭动一个摆。用 $I$ 表示它的转动惯量，$ω_0$ 表示它的固有角频率：</translation>
    </message>
    <message>
        <source>Its own swing dies away, and it is left swinging at the drive’s frequency, a little late. While the swing is small, its amplitude is</source>
        <translation>它自身的振动逐渐消失，最后按驱动的频率摆动，只是稍有滞后。摆幅较小时，振幅为</translation>
    </message>
    <message>
        <source>That is greatest near its natural frequency, where only the damping limits it. This is **resonance**. The **quality factor** says how tall and narrow the peak is. At Q = ½ the damping is **critical**, and it no longer swings by itself.</source>
        <translation>振幅在固有频率附近最大，此时只有阻尼限制着它。这就是**共振**。**品质因数**表示共振峰有多高、多窄。Q = ½ 时为**临界阻尼**，摆不再自行往复摆动。</translation>
    </message>
    <message>
        <source>Tap the curve, and the pendulum is driven at that frequency.</source>
        <translation>点击曲线，摆就会以该频率被驱动。</translation>
    </message>
    <message>
        <source>Press Keep, and raise the damping. The peak becomes lower and wider.</source>
        <translation>按“保留”，再增大阻尼。峰会变低、变宽。</translation>
    </message>
    <message>
        <source>Choose Phase lag from the title of the chart.</source>
        <translation>在图表的标题处选择“相位滞后”。</translation>
    </message>
    <message>
        <source>Your own pendulum</source>
        <translation>你自己的摆</translation>
    </message>
    <message>
        <source>Fit the model to a video or readings</source>
        <translation>用模型拟合视频或读数</translation>
    </message>
    <message>
        <source>The points are readings of a swing, such as a phone’s video gives, and the line is the model. These readings are simulated. The other graph has the **residuals**, which are the readings less the model.</source>
        <translation>这些点是一段摆动的读数，就像从手机视频中得到的那样，曲线则是模型。这里的读数是模拟的。另一个图像显示**残差**，即读数减去模型值。</translation>
    </message>
    <message>
        <source>Change the length until the line runs through the points. Then let the computer fit it.</source>
        <translation>改变摆长，直到曲线穿过这些点。然后让电脑来拟合。</translation>
    </message>
    <message>
        <source>Film ten swings of a real pendulum with a camera that stands still, and open the video.</source>
        <translation>用固定不动的摄像头拍摄真实的摆的 10 次全振动，再打开视频。</translation>
    </message>
    <message>
        <source>Example readings</source>
        <translation>示例读数</translation>
    </message>
    <message>
        <source>Lab sheet</source>
        <translation>实验单</translation>
    </message>
    <message>
        <source>Time ten swings at five lengths, and find g</source>
        <translation>在五种摆长下各测 10 次全振动的时间，求出 g</translation>
    </message>
    <message>
        <source>The practical</source>
        <translation>动手实验</translation>
    </message>
    <message>
        <source>Time ten whole swings three times, at each of five lengths or more. One whole swing is there and back. Keep the swing small, and measure the length to the middle of the bob.</source>
        <translation>取五种或更多摆长，每种摆长都测三遍 10 次全振动的时间。一去一回是一次全振动。摆幅要小，摆长要量到摆球中心。</translation>
    </message>
    <message>
        <source>The sheet takes the mean, and divides by ten. Squaring the formula for the period gives a straight line:</source>
        <translation>实验单会求出平均值，再除以 10。把周期公式两边平方，得到一条直线：</translation>
    </message>
    <message>
        <source>The best line gives $g$. The steepest and the shallowest line that still meet every error bar give its uncertainty.</source>
        <translation>由最佳直线可求出 $g$。由仍能穿过所有误差棒的最陡和最平缓的直线，可求出它的不确定度。</translation>
    </message>
    <message>
        <source>With a real pendulum, tap a cell of the table and type. Enter goes on to the next cell. Tap a heading to change its uncertainty.</source>
        <translation>用真实的摆时，点击表格的单元格并输入。按 Enter 键转到下一格。点击表头可更改其不确定度。</translation>
    </message>
    <message>
        <source>With the one on the screen, press Start, count ten swings, and press Keep.</source>
        <translation>用屏幕上的摆时，按“开始”，数 10 次全振动，再按“保留”。</translation>
    </message>
    <message>
        <source>Choose Camera or Phone, and let that do the timing.</source>
        <translation>选择“摄像头”或“手机”，让它来计时。</translation>
    </message>
    <message>
        <source>Time it with a camera</source>
        <translation>用摄像头计时</translation>
    </message>
    <message>
        <source>Point at a real pendulum, and tap the bob</source>
        <translation>对准真实的摆，点击摆球</translation>
    </message>
    <message>
        <source>Stand the camera so that the pendulum swings across its picture, and does not come towards it. A bob whose colour differs from the wall’s is easiest to follow.</source>
        <translation>放好摄像头，使摆在画面中左右摆动，而不是朝着摄像头摆动。颜色与墙面不同的摆球最容易跟踪。</translation>
    </message>
    <message>
        <source>Turn the camera on, set the pendulum swinging, and tap the bob. A ring follows it. After ten swings, type the length and press Record. Then change the length, and tap the bob again.</source>
        <translation>打开摄像头，让摆摆动起来，再点击摆球。一个圆环会跟着它。10 次全振动后，输入摆长并按“记录”。然后改变摆长，再次点击摆球。</translation>
    </message>
    <message>
        <source>The period comes from a fit to all the swings. A wide swing is a little slower than a small one, and $T$ is corrected for that.</source>
        <translation>周期由对全部摆动的拟合得出。大幅摆动比小幅摆动稍慢，$T$ 已对此作了修正。</translation>
    </message>
    <message>
        <source>No picture is stored, and none leaves this device.</source>
        <translation>任何画面都不会被存储，也不会传出本设备。</translation>
    </message>
    <message>
        <source>The phone as the bob</source>
        <translation>用手机作摆球</translation>
    </message>
    <message>
        <source>Its gyroscope gives the period and the damping</source>
        <translation>由陀螺仪测出周期和阻尼</translation>
    </message>
    <message>
        <source>Open this experiment in a phone’s browser. Put the phone into a bag or a cardboard tube, and hang that from two threads so that it cannot twist. Put something soft below it.</source>
        <translation>在手机浏览器中打开此实验。把手机放进袋子或纸筒里，用两根细线悬挂，使它不能扭转。在下方垫上柔软的东西。</translation>
    </message>
    <message>
        <source>Press Start, let it swing ten times or more, and press Stop. The handling at both ends is left out, and is grey in the trace. Type the length, and press Record.</source>
        <translation>按“开始”，让它完成 10 次或更多的全振动，再按“停止”。首尾用手操作的部分不计入，在曲线中显示为灰色。输入摆长，再按“记录”。</translation>
    </message>
    <message>
        <source>The length is measured straight down, from the line of the two pivots to the middle of the phone. A phone is no point, so use lengths of 0.4 m and more.</source>
        <translation>摆长要从两个悬点的连线竖直向下量到手机中心。手机不是质点，所以摆长应不小于 0.4 m。</translation>
    </message>
    <message>
        <source>A swing of amplitude $A$ is slower than a small one, and $T$ is corrected for that:</source>
        <translation>振幅为 $A$ 的摆动比小幅摆动慢，$T$ 已对此作了修正：</translation>
    </message>
    <message>
        <source>No reading leaves this device.</source>
        <translation>任何读数都不会传出本设备。</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>弹簧振子</translation>
    </message>
    <message>
        <source>Pull it down, and time the bounce</source>
        <translation>向下拉，测出振动的周期</translation>
    </message>
    <message>
        <source>More oscillators</source>
        <translation>更多振动系统</translation>
    </message>
    <message>
        <source>A spring pulls back in proportion to its stretch. Its **stiffness** $k$ is the force for each metre. Pull the mass down, and it bounces about the dashed line, where it would hang at rest:</source>
        <translation>弹簧的弹力与伸长量成正比。**劲度系数** $k$ 是每伸长一米所需的力。把物体向下拉，它就会在虚线附近上下振动，虚线是它静止悬挂时的位置：</translation>
    </message>
    <message>
        <source>A real spring has to move itself as well, which adds a third of its own mass to $m$.</source>
        <translation>真实的弹簧还要带动自身，这相当于在 $m$ 上加上弹簧质量的三分之一。</translation>
    </message>
    <message>
        <source>Make the mass four times as large. What happens to the period?</source>
        <translation>把质量变为原来的四倍。周期会怎样？</translation>
    </message>
    <message>
        <source>Pull it twice as far. Then take it to the Moon. Does either change the period?</source>
        <translation>把它拉到两倍远。再把它带到月球上。这两种做法会改变周期吗？</translation>
    </message>
    <message>
        <source>The graphs of SHM</source>
        <translation>简谐运动的图像</translation>
    </message>
    <message>
        <source>x, v and a, and the energies against x</source>
        <translation>x、v、a，以及能量随 x 的变化</translation>
    </message>
    <message>
        <source>In **simple harmonic motion** the acceleration $a$ is in proportion to the displacement $x$, and against it. A mass on a spring does that exactly. Here $x$ is counted downwards from rest.</source>
        <translation>在**简谐运动**中，加速度 $a$ 与位移 $x$ 成正比，且方向相反。弹簧振子严格符合这一规律。这里的 $x$ 从平衡位置算起，向下为正。</translation>
    </message>
    <message>
        <source>So the graph of $a$ against $x$ is a straight line, whose slope is −$k$/$m$. Against time, the velocity $v$ is a quarter of a cycle ahead of $x$, and $a$ mirrors $x$.</source>
        <translation>所以 $a$–$x$ 图像是一条直线，斜率为 −$k$/$m$。从随时间的变化来看，速度 $v$ 比 $x$ 超前四分之一个周期，而 $a$ 与 $x$ 互为镜像。</translation>
    </message>
    <message>
        <source>The potential energy is that of the spring and of gravity together, counted from rest. It is a parabola, and the kinetic energy is what is left of the total:</source>
        <translation>势能是弹性势能与重力势能之和，以平衡位置为零点。它的图像是抛物线，总能量中剩下的部分就是动能：</translation>
    </message>
    <message>
        <source>Find where the kinetic and the potential energy are equal. It is not half-way out.</source>
        <translation>找出动能与势能相等的位置。它并不在振幅的一半处。</translation>
    </message>
    <message>
        <source>Double the starting stretch. By how much does the total energy grow?</source>
        <translation>把初始伸长量加倍。总能量增大多少？</translation>
    </message>
    <message>
        <source>Add a little damping, and watch the total fall.</source>
        <translation>加一点阻尼，观察总能量下降。</translation>
    </message>
    <message>
        <source>Resonance of a spring</source>
        <translation>弹簧的共振</translation>
    </message>
    <message>
        <source>Shake its top up and down</source>
        <translation>让弹簧的上端上下振动</translation>
    </message>
    <message>
        <source>A motor moves the top of the spring up and down by a stroke $A$, at Ω = 2π$f$. The curve shows how far the spring then stretches to either side of its rest:</source>
        <translation>电动机以幅度 $A$、角频率 Ω = 2π$f$ 带动弹簧的上端上下运动。曲线表示此时弹簧相对于静止时的长度伸缩多少：</translation>
    </message>
    <message>
        <source>When the motor is slow, the mass just follows it, and the spring hardly stretches. When it is fast, the mass stays nearly still, and the spring takes up the whole stroke. Between them lies **resonance**.</source>
        <translation>电动机较慢时，物体只是跟着它运动，弹簧几乎不伸缩。电动机很快时，物体几乎不动，整个驱动幅度都由弹簧的伸缩来承担。两者之间就是**共振**。</translation>
    </message>
    <message>
        <source>Tap the curve, and the spring is driven at that frequency.</source>
        <translation>点击曲线，弹簧就会以该频率被驱动。</translation>
    </message>
    <message>
        <source>Press Keep, and raise the damping.</source>
        <translation>按“保留”，再增大阻尼。</translation>
    </message>
    <message>
        <source>The swinging spring</source>
        <translation>弹簧摆</translation>
    </message>
    <message>
        <source>A bounce turns into a swing, and back</source>
        <translation>上下振动变成摆动，再变回来</translation>
    </message>
    <message>
        <source>A mass on a spring can bounce and swing. Here it bounces just twice in the time of one swing, so each bounce pumps the swing, as a child does by standing up and crouching. The energy passes from one to the other, and back.</source>
        <translation>挂在弹簧上的物体既能上下振动，也能左右摆动。这里，它每摆动一个来回，恰好上下振动两次，所以每次上下振动都给摆动加一把力，就像孩子荡秋千时站起、蹲下一样。能量从一种运动传给另一种，再传回来。</translation>
    </message>
    <message>
        <source>That takes a mass that stretches the spring by a third of its length $L$:</source>
        <translation>这要求物体使弹簧伸长其原长 $L$ 的三分之一：</translation>
    </message>
    <message>
        <source>Change the stiffness to 30 N/m, and restart. The bounce now stays a bounce.</source>
        <translation>把劲度系数改为 30 N/m，再重新开始。这时上下振动就一直是上下振动。</translation>
    </message>
    <message>
        <source>Set the starting angle to 0. With no swing to pump, nothing is passed on.</source>
        <translation>把初始角度设为 0。没有可加强的摆动，能量就不会传递。</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>耦合摆</translation>
    </message>
    <message>
        <source>Beats, and two normal modes</source>
        <translation>拍与两种简正模式</translation>
    </message>
    <message>
        <source>A spring joins two equal pendulums. Start one, and it hands its whole swing to the other, and then gets it back. These are **beats**.</source>
        <translation>一根弹簧连接着两个相同的摆。让其中一个摆动，它会把摆动全部传给另一个，然后再收回来。这就是**拍**。</translation>
    </message>
    <message>
        <source>There are two **normal modes**, in which nothing is handed over. In step, the spring never stretches. Opposite, a spring of stiffness $κ$, fixed $z$ below the pivots, helps gravity:</source>
        <translation>有两种**简正模式**，其中不发生能量传递。同相时，弹簧始终不伸缩。反相时，固定在悬点下方 $z$ 处、劲度系数为 $κ$ 的弹簧与重力共同提供回复力：</translation>
    </message>
    <message>
        <source>Every small motion is a sum of the two. The swing goes over to B and comes back in the time</source>
        <translation>任何小幅运动都是这两种模式的叠加。摆动传给 B 再传回来，所用的时间为</translation>
    </message>
    <message>
        <source>Halve the coupling, and the beats take about twice as long.</source>
        <translation>把耦合强度减半，拍的周期约变为原来的两倍。</translation>
    </message>
    <message>
        <source>Tap each mode, and compare their periods. Undo brings the beats back.</source>
        <translation>点击每种模式，比较它们的周期。按“撤销”可回到拍。</translation>
    </message>
    <message>
        <source>The compound pendulum</source>
        <translation>复摆</translation>
    </message>
    <message>
        <source>Where does a metre rule swing quickest?</source>
        <translation>米尺挂在哪里摆得最快？</translation>
    </message>
    <message>
        <source>A metre rule hangs from a pivot that is $h$ above its centre of mass, which is marked. With $K$ for its **radius of gyration**, a small swing takes</source>
        <translation>一把米尺挂在悬点上，悬点比标出的质心高 $h$。用 $K$ 表示它的**回转半径**，小幅摆动的周期为</translation>
    </message>
    <message>
        <source>A bob on a string of the **equivalent length** $h$ + $K$²/$h$ keeps step with it. The period is least where $h$ = $K$, which for a bare rule is 0.289 of its length.</source>
        <translation>摆长等于**等效摆长** $h$ + $K$²/$h$ 的单摆与它步调一致。$h$ = $K$ 时周期最小；对于不加重物的尺，这个值是尺长的 0.289 倍。</translation>
    </message>
    <message>
        <source>Tap the curve to hang the rule from that point. Find two points with the same period.</source>
        <translation>点击曲线，把尺挂在相应的位置。找出周期相同的两个点。</translation>
    </message>
    <message>
        <source>Move the pivot past the middle, and the rule hangs the other way up.</source>
        <translation>把悬点移过中点，尺就会倒过来悬挂。</translation>
    </message>
    <message>
        <source>The pendulum wave</source>
        <translation>蛇形摆</translation>
    </message>
    <message>
        <source>Fifteen pendulums, and how to build them</source>
        <translation>十五个摆及其制作方法</translation>
    </message>
    <message>
        <source>These pendulums hang in a row, and you see them from its end. In the time that they take to line up, each makes one swing more than the one before.</source>
        <translation>这些摆挂成一排，你正从这一排的一端看过去。在它们重新对齐所需的时间内，每个摆都比前一个多完成一次全振动。</translation>
    </message>
    <message>
        <source>On the way they form a snake, then three rows, and at half time two. The lengths come from the exact period at the starting angle, so the row lines up again however wide the swing.</source>
        <translation>在此过程中，它们先排成蛇形，再分成三列，时间过半时分成两列。各摆长是按该初始角度下的精确周期算出的，所以无论摆幅多大，它们都会重新对齐。</translation>
    </message>
    <message>
        <source>Pause at 30 s, and at 20 s. How many rows are there?</source>
        <translation>分别在 30 s 和 20 s 时暂停。各有几列？</translation>
    </message>
    <message>
        <source>To build one, choose the angle that you will let it go from, and copy the lengths. Friction narrows a real swing, so a small angle works best.</source>
        <translation>要自己制作，先选好释放的角度，再复制各摆长。摩擦会使真实的摆幅减小，所以小角度的效果最好。</translation>
    </message>
    <message>
        <source>The jump of a resonance</source>
        <translation>共振的跳变</translation>
    </message>
    <message>
        <source>Two swings for one drive: hysteresis</source>
        <translation>一种驱动，两种摆动：滞回</translation>
    </message>
    <message>
        <source>A wide swing is slower than a small one, so under a strong drive the resonance curve leans to the left. Over a range of frequencies there are then two steady swings.</source>
        <translation>大幅摆动比小幅摆动慢，所以驱动较强时，共振曲线向左倾斜。于是在一段频率范围内，存在两种稳定的摆动。</translation>
    </message>
    <message>
        <source>Which one you get depends on the past. That is **hysteresis**. Going up, the swing stays small until it has to jump. Going down, it grows wider and wider until it drops.</source>
        <translation>出现哪一种，取决于先前的经历。这就是**滞回**。频率递增时，摆幅一直较小，直到不得不跳变。频率递减时，摆幅越来越大，直到突然跌落。</translation>
    </message>
    <message>
        <source>Tap the upper branch, and then the lower one at the same frequency.</source>
        <translation>先点击上面的分支，再点击同一频率处下面的分支。</translation>
    </message>
    <message>
        <source>Start at 0.50 Hz, and lower the frequency in small steps, with a wait after each.</source>
        <translation>从 0.50 Hz 开始，一小步一小步地降低频率，每步之后等一会儿。</translation>
    </message>
    <message>
        <source>Weaken the torque until the two branches are one.</source>
        <translation>减小力矩，直到两个分支合为一个。</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>自由探索</translation>
    </message>
    <message>
        <source>One to five links, and a twin</source>
        <translation>一至五节，外加孪生摆</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>混沌</translation>
    </message>
    <message>
        <source>Drag any bob and let go. The red pendulum, B, is a twin of A that starts a tiny angle away from it. With one link they keep together. With two or more they soon part for good, which is **chaos**.</source>
        <translation>拖动任意一个摆球，然后松手。红色的摆 B 是 A 的孪生摆，初始角度与 A 只差一点点。只有一节时，它们始终在一起。有两节或更多时，它们很快就彻底分开，这就是**混沌**。</translation>
    </message>
    <message>
        <source>The phase plot shows the last rod’s rate of turning against its angle.</source>
        <translation>相图显示最后一根摆杆的角速度随角度的变化。</translation>
    </message>
    <message>
        <source>Let the twin start a thousand times closer. How much longer do the twins agree?</source>
        <translation>把孪生摆的初始差距缩小到千分之一。两个摆保持一致的时间延长了多少？</translation>
    </message>
    <message>
        <source>All controls has the lengths, the masses and everything else. Measure adds instruments and graphs, and Experiments has many more scenes.</source>
        <translation>“全部控件”中有摆长、质量和其他所有设置。“测量”可添加仪器和图像，“实验”中还有许多场景。</translation>
    </message>
    <message>
        <source>Butterfly effect</source>
        <translation>蝴蝶效应</translation>
    </message>
    <message>
        <source>Two starts, two futures</source>
        <translation>两个起点，两种未来</translation>
    </message>
    <message>
        <source>Nothing in a double pendulum is left to chance. Restart it, and it draws the same path every time: it is **deterministic**.</source>
        <translation>双摆的运动没有任何偶然因素。重新开始，它每次都画出同样的轨迹：它是**确定性的**。</translation>
    </message>
    <message>
        <source>Yet let a second one, B, start one millionth of a radian from the first. That is far less than the width of a hair. The gap doubles roughly once a second. For a while you see one pendulum; then there are two, and they never fall into step again. That is **chaos**: no start is known well enough to predict far ahead.</source>
        <translation>然而，让第二个摆 B 的初始角度与第一个相差百万分之一弧度。这远小于一根头发丝的宽度。差距大约每秒增大一倍。起初你只看到一个摆；随后变成两个，而且再也不会同步。这就是**混沌**：对初始状态的了解再精确，也不足以作长期预测。</translation>
    </message>
    <message>
        <source>The chart shows the gap between them on a log scale, where a straight climb means that it doubles in equal times.</source>
        <translation>图表用对数坐标显示两者的差距，沿直线上升表示差距每经过相等的时间就增大一倍。</translation>
    </message>
    <message>
        <source>Let the twin start a thousand times closer. It buys only a few seconds.</source>
        <translation>把孪生摆的初始差距缩小到千分之一。这只能多换来几秒钟。</translation>
    </message>
    <message>
        <source>Start both rods from 10°. Small swings are not chaotic.</source>
        <translation>让两根摆杆都从 10° 开始。小幅摆动不是混沌的。</translation>
    </message>
    <message>
        <source>Chaotic double</source>
        <translation>混沌双摆</translation>
    </message>
    <message>
        <source>The simplest machine that is chaotic</source>
        <translation>最简单的混沌装置</translation>
    </message>
    <message>
        <source>Hang one pendulum from another, and its wide swings never repeat. The trail’s colour shows the speed of the tip.</source>
        <translation>把一个摆挂在另一个摆下面，它的大幅摆动就永不重复。轨迹的颜色表示末端的速率。</translation>
    </message>
    <message>
        <source>Restart it. The path is the same every time.</source>
        <translation>重新开始。每次的轨迹都相同。</translation>
    </message>
    <message>
        <source>Make the lower bob very light, and then very heavy.</source>
        <translation>把下面的摆球变得很轻，再变得很重。</translation>
    </message>
    <message>
        <source>Triple pendulum</source>
        <translation>三节摆</translation>
    </message>
    <message>
        <source>Three links never settle</source>
        <translation>三节摆永不安定</translation>
    </message>
    <message>
        <source>In a wide swing of three links, energy passes from rod to rod, so the tip drifts, then whips round. Its path slowly shades in all the places that its energy lets it reach.</source>
        <translation>三节摆大幅摆动时，能量在摆杆之间传递，所以末端时而缓缓飘移，时而猛然甩动。它的轨迹会慢慢涂满其能量允许到达的所有地方。</translation>
    </message>
    <message>
        <source>A phase plot shows the last rod’s rate $ω$ against its angle $θ$. A motion that repeats draws one closed loop. This one never repeats, and since it loses no energy it never settles. A line that leaves at 180° and returns at −180° is the rod going over the top.</source>
        <translation>相图显示最后一根摆杆的角速度 $ω$ 随角度 $θ$ 的变化。重复的运动会画出一条闭合曲线。这里的运动永不重复，又因为不损失能量，它也永不安定下来。曲线从 180° 处离开、从 −180° 处回来，表示摆杆越过了最高点。</translation>
    </message>
    <message>
        <source>With $c_{jk}$ for cos($θ_j$ − $θ_k$), the triple’s inertia and potential energy are:</source>
        <translation>用 $c_{jk}$ 表示 cos($θ_j$ − $θ_k$)，三节摆的惯量和势能为：</translation>
    </message>
    <message>
        <source>Under All controls, try four links, and five.</source>
        <translation>在“全部控件”中试试四节和五节。</translation>
    </message>
    <message>
        <source>Triple and its twin</source>
        <translation>三节摆及其孪生摆</translation>
    </message>
    <message>
        <source>A thousandth of a radian apart</source>
        <translation>相差千分之一弧度</translation>
    </message>
    <message>
        <source>Two triple pendulums start a thousandth of a radian apart. One graph shows their **separation**, which is the largest difference between an angle of A and of B.</source>
        <translation>两个三节摆的初始角度相差千分之一弧度。其中一个图像显示它们的**差距**，即 A 与 B 对应角度之差的最大值。</translation>
    </message>
    <message>
        <source>Drag the timeline back to the moment at which they part.</source>
        <translation>把时间轴拖回它们分开的那一刻。</translation>
    </message>
    <message>
        <source>Export that moment as a picture for a worksheet.</source>
        <translation>把那一刻导出为图片，用在学案中。</translation>
    </message>
    <message>
        <source>Lyapunov exponent</source>
        <translation>李雅普诺夫指数</translation>
    </message>
    <message>
        <source>One number that measures chaos</source>
        <translation>用一个数衡量混沌</translation>
    </message>
    <message>
        <source>On a log scale, the climb of the separation $δ$ of two close starts is roughly straight. The **Lyapunov exponent** is the long-run slope of that climb, for a gap that is kept tiny:</source>
        <translation>在对数坐标下，两个相近初始状态的差距 $δ$ 大致沿直线上升。**李雅普诺夫指数**就是在差距始终保持很小的条件下，这一上升的长期斜率：</translation>
    </message>
    <message>
        <source>Above zero it means chaos, and a gap then doubles in the time ln 2 ÷ $λ$.</source>
        <translation>它大于零就意味着混沌，这时差距每经过 ln 2 ÷ $λ$ 的时间就增大一倍。</translation>
    </message>
    <message>
        <source>A computer’s own tiny errors grow in the same way. The **trust horizon** says for how long the path on the stage is the true one.</source>
        <translation>电脑自身的微小误差也以同样的方式增大。**可信时限**表示实验台上的轨迹在多长时间内是真实的。</translation>
    </message>
    <message>
        <source>Start both rods from 10°, and the exponent cannot be told from zero.</source>
        <translation>让两根摆杆都从 10° 开始，指数就与零无法区分了。</translation>
    </message>
    <message>
        <source>Flip map</source>
        <translation>翻转图</translation>
    </message>
    <message>
        <source>A fractal of every start</source>
        <translation>所有初始状态构成的分形</translation>
    </message>
    <message>
        <source>Each point is one start of a double pendulum, from rest. Its colour shows how soon a rod flips over the top. In the dark middle there is too little energy for any flip.</source>
        <translation>每个点是双摆由静止释放的一个初始状态。颜色表示摆杆多快会翻过最高点。在中间的暗区，能量太小，不会发生翻转。</translation>
    </message>
    <message>
        <source>Along the edges, neighbouring starts have quite different fates, however far you zoom in. Such an edge is a **fractal**.</source>
        <translation>在边缘处，无论放大多少倍，相邻初始状态的结局都截然不同。这样的边缘就是**分形**。</translation>
    </message>
    <message>
        <source>Tap a point to put that start on the stage.</source>
        <translation>点击一个点，把该初始状态放到实验台上。</translation>
    </message>
    <message>
        <source>Pinch, turn the wheel or press + to zoom in on an edge.</source>
        <translation>用双指缩放、滚动滚轮或按 +，放大一处边缘。</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>庞加莱截面</translation>
    </message>
    <message>
        <source>Islands of order in a sea of chaos</source>
        <translation>混沌之海中的有序之岛</translation>
    </message>
    <message>
        <source>A **Poincaré section** takes one dot of the lower rod’s angle and momentum each time that the upper rod swings through the bottom to the right. All these orbits have the same energy.</source>
        <translation>每当上摆杆向右摆过最低点，**庞加莱截面**就用一个点记下下摆杆的角度和动量。这些轨道的能量都相同。</translation>
    </message>
    <message>
        <source>A regular motion draws a ring. A chaotic one scatters its dots over a whole sea.</source>
        <translation>规则运动画出一个圆环。混沌运动的点则散布成一片海。</translation>
    </message>
    <message>
        <source>Raise the energy, and watch the rings melt.</source>
        <translation>增大能量，观察圆环消融。</translation>
    </message>
    <message>
        <source>Tap the middle of an island, and then the sea, and watch the pendulum.</source>
        <translation>先点击岛的中心，再点击海，观察摆的运动。</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>摆云</translation>
    </message>
    <message>
        <source>Twenty thousand pendulums at once</source>
        <translation>两万个摆同时运动</translation>
    </message>
    <message>
        <source>Each dot is the tip of one pendulum, and the haze is their rods. All start within a hair of each other, and the colour tells which start was which.</source>
        <translation>每个点是一个摆的末端，朦胧的部分是它们的摆杆。它们的起始位置只有毫发之差，颜色用来区分各自的初始状态。</translation>
    </message>
    <message>
        <source>Chaos stretches the cloud and folds it, again and again, until it fills all the room that its energy allows.</source>
        <translation>混沌把摆云反复拉伸、折叠，直到它充满能量允许的全部空间。</translation>
    </message>
    <message>
        <source>Narrow the spread. The cloud holds together only a little longer.</source>
        <translation>减小分布宽度。摆云聚在一起的时间只会稍长一点。</translation>
    </message>
    <message>
        <source>Choose Single. One link spreads slowly, and never folds.</source>
        <translation>选择“单摆”。只有一节时，摆云散开得很慢，而且从不折叠。</translation>
    </message>
    <message>
        <source>The driven route to chaos</source>
        <translation>受迫摆走向混沌</translation>
    </message>
    <message>
        <source>Period doubling in a bifurcation diagram</source>
        <translation>分岔图中的倍周期分岔</translation>
    </message>
    <message>
        <source>A **bifurcation diagram** shows the angle once in each cycle of the drive, for every torque. One branch means that the motion repeats in every cycle, and two that it takes two cycles.</source>
        <translation>**分岔图**对每个力矩值，在每个驱动周期记下一次角度。一个分支表示运动每个周期重复一次，两个分支表示每两个周期重复一次。</translation>
    </message>
    <message>
        <source>This **period doubling** comes faster and faster, and ends in chaos. Each gap between doublings is about 4.669 times as wide as the next, which is Feigenbaum’s number.</source>
        <translation>这种**倍周期分岔**来得越来越快，最终进入混沌。相邻两次分岔的间隔约为下一个间隔的 4.669 倍，这就是费根鲍姆常数。</translation>
    </message>
    <message>
        <source>Tap the diagram to put that torque on the stage.</source>
        <translation>点击分岔图，把该力矩用到实验台上。</translation>
    </message>
    <message>
        <source>Zoom in on a fork, and find a smaller copy of the whole.</source>
        <translation>放大一个分岔处，找出整体的缩小版。</translation>
    </message>
    <message>
        <source>Strange attractor</source>
        <translation>奇异吸引子</translation>
    </message>
    <message>
        <source>The shape that chaos settles on</source>
        <translation>混沌最终落入的形状</translation>
    </message>
    <message>
        <source>This driven pendulum never repeats itself. Yet its angle and rate, taken once in each cycle of the drive, always fall on one folded shape, a **strange attractor**.</source>
        <translation>这个受迫摆的运动永不重复。然而，每个驱动周期取一次它的角度和角速度，这些点总是落在同一个折叠的图形上，这就是**奇异吸引子**。</translation>
    </message>
    <message>
        <source>Zoom in on a band. It is made of finer bands.</source>
        <translation>放大其中一条带。它由更细的带组成。</translation>
    </message>
    <message>
        <source>Raise the damping, and the attractor grows thin.</source>
        <translation>增大阻尼，吸引子就会变细。</translation>
    </message>
    <message>
        <source>Long exposure</source>
        <translation>长时间曝光</translation>
    </message>
    <message>
        <source>Make a poster of the whole path</source>
        <translation>把整条轨迹做成海报</translation>
    </message>
    <message>
        <source>Each pass of the tip adds light, as in a photograph with the shutter left open. The path slowly shades in all the places that its energy lets it reach.</source>
        <translation>末端每经过一次，就添一分光亮，就像快门一直开着拍出的照片。轨迹会慢慢涂满其能量允许到达的所有地方。</translation>
    </message>
    <message>
        <source>Let it run for a minute. Then press Export, and save the trails as a large picture.</source>
        <translation>让它运行一分钟。然后按“导出”，把轨迹保存为一张大图片。</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>简正模式</translation>
    </message>
    <message>
        <source>The simple motions in a tangle</source>
        <translation>纷乱之中的简单运动</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>拓展</translation>
    </message>
    <message>
        <source>In a **normal mode** all the rods keep step, at one frequency. There is one mode for each link, and every small swing is a sum of them. The **spectrum** has a peak for each mode in the motion.</source>
        <translation>在**简正模式**中，所有摆杆以同一频率、步调一致地运动。有几节就有几种模式，任何小幅摆动都是它们的叠加。运动中含有的每种模式，在**频谱**上都对应一个峰。</translation>
    </message>
    <message>
        <source>Start each mode. The tangle becomes a straight line.</source>
        <translation>依次启动每种模式。纷乱的曲线会变成一条直线。</translation>
    </message>
    <message>
        <source>Pushed in time</source>
        <translation>合拍的推动</translation>
    </message>
    <message>
        <source>One push in time, and one out of time</source>
        <translation>一个推得合拍，一个不合拍</translation>
    </message>
    <message>
        <source>A is pushed at first at 0.5 Hz, its natural frequency, and B just as hard at 0.3 Hz.</source>
        <translation>起初 A 以其固有频率 0.5 Hz 被推动，B 则以 0.3 Hz 受到同样大小的推动。</translation>
    </message>
    <message>
        <source>Compare the two curves once they are steady.</source>
        <translation>等两条曲线稳定后，比较它们。</translation>
    </message>
    <message>
        <source>Halve the length. Which frequency suits the pendulum now?</source>
        <translation>把摆长减半。现在哪个频率适合这个摆？</translation>
    </message>
    <message>
        <source>Parametric swing</source>
        <translation>参数激励的摆动</translation>
    </message>
    <message>
        <source>Pump it up as a child does</source>
        <translation>像孩子荡秋千那样越荡越高</translation>
    </message>
    <message>
        <source>Shaking the pivot up and down makes gravity seem to rise and fall. At twice the natural frequency that pumps up any small swing, which is **parametric resonance**.</source>
        <translation>让悬点上下振动，重力就好像时大时小。当振动频率为固有频率的两倍时，任何微小的摆动都会越来越大，这就是**参数共振**。</translation>
    </message>
    <message>
        <source>Change the frequency a little, and restart. How narrow is the range that works?</source>
        <translation>稍微改变频率，再重新开始。有效的频率范围有多窄？</translation>
    </message>
    <message>
        <source>Kapitza’s upright pendulum</source>
        <translation>卡皮察倒立摆</translation>
    </message>
    <message>
        <source>A fast shake holds it upside down</source>
        <translation>快速振动使它保持倒立</translation>
    </message>
    <message>
        <source>A pivot that shakes up and down fast enough holds a pendulum upright. With $A$ for the stroke and $Ω$ for 2π times the frequency, it stands if</source>
        <translation>悬点上下振动得足够快，就能使摆保持倒立。用 $A$ 表示驱动幅度，$Ω$ 表示频率的 2π 倍，它能立住的条件是</translation>
    </message>
    <message>
        <source>Lower the frequency until it falls, and compare that with the formula.</source>
        <translation>降低频率，直到它倒下，再与公式比较。</translation>
    </message>
    <message>
        <source>A double of two bars</source>
        <translation>两根实心杆组成的双摆</translation>
    </message>
    <message>
        <source>A compound pendulum with friction</source>
        <translation>有摩擦的复摆</translation>
    </message>
    <message>
        <source>Real double pendulums are made of solid bars, whose mass is spread along them. Each bar is a **compound pendulum**. Friction in the joints calms the chaos after a minute or so.</source>
        <translation>真实的双摆由实心杆制成，质量沿杆分布。每根杆都是一个**复摆**。关节处的摩擦会使混沌在一分钟左右后平息。</translation>
    </message>
    <message>
        <source>Take the friction away, and the chaos never ends.</source>
        <translation>去掉摩擦，混沌就永不停止。</translation>
    </message>
    <message>
        <source>Two triples part</source>
        <translation>两个三节摆分开</translation>
    </message>
    <message>
        <source>Watch the gap between them grow</source>
        <translation>观察它们的差距增大</translation>
    </message>
    <message>
        <source>The large graph shows the gap between two triple pendulums on a log scale. It climbs until it is as wide as a gap between angles can be.</source>
        <translation>大图像用对数坐标显示两个三节摆的差距。差距不断上升，直到达到角度之差所能达到的最大值。</translation>
    </message>
    <message>
        <source>Let the twin start a hundred times closer, and compare the time that the climb takes.</source>
        <translation>把孪生摆的初始差距缩小到百分之一，比较上升所用的时间。</translation>
    </message>
    <message>
        <source>Energy changes hands</source>
        <translation>能量的转化</translation>
    </message>
    <message>
        <source>Where the equations come from</source>
        <translation>方程从何而来</translation>
    </message>
    <message>
        <source>Rod $j$ has a length $L_j$ and an angle $θ_j$ from straight down. $B_j$ is the mass of its bob and all below it. The **Lagrangian** is the kinetic energy less the potential energy:</source>
        <translation>摆杆 $j$ 的长度为 $L_j$，与竖直向下方向的夹角为 $θ_j$。$B_j$ 是它的摆球及其下方所有部分的质量。**拉格朗日量**等于动能减去势能：</translation>
    </message>
    <message>
        <source>Here $n$ is the larger of $j$ and $k$:</source>
        <translation>这里 $n$ 是 $j$ 和 $k$ 中较大的一个：</translation>
    </message>
    <message>
        <source>With a damping $b$, each rod then obeys Lagrange’s equation:</source>
        <translation>阻尼为 $b$ 时，每根摆杆都满足拉格朗日方程：</translation>
    </message>
    <message>
        <source>For two links without damping, that can be solved for the accelerations. With Δ for $θ_1$ − $θ_2$:</source>
        <translation>对于没有阻尼的两节摆，可以由此解出角加速度。用 Δ 表示 $θ_1$ − $θ_2$：</translation>
    </message>
    <message>
        <source>On the graph, the two energies change wildly, and their total does not.</source>
        <translation>在图像上，两种能量剧烈变化，而它们的总和不变。</translation>
    </message>
    <message>
        <source>Add some damping. The total then includes the heat.</source>
        <translation>加一些阻尼。这时总能量中还包括内能。</translation>
    </message>
    <message>
        <source>GLRK4 against RK4</source>
        <translation>GLRK4 与 RK4 的比较</translation>
    </message>
    <message>
        <source>Can we trust the computer?</source>
        <translation>电脑可信吗？</translation>
    </message>
    <message>
        <source>An **integrator** follows the equations in short steps. **Euler** goes straight along the present slope, and soon gains energy. **RK4**, the classical Runge–Kutta method of order 4, blends four slopes, so halving its step makes its error 16 times smaller. **DOP853**, Dormand and Prince’s method of order 8, blends twelve, for 256 times.</source>
        <translation>**积分器**一小步一小步地求解方程。**Euler** 法沿当前的斜率直线前进，能量很快就会增大。**RK4** 是经典的 4 阶龙格–库塔法，它综合四个斜率，所以步长减半时，误差减小为原来的 1/16。**DOP853** 是 Dormand 和 Prince 的 8 阶方法，它综合十二个斜率，误差减小为原来的 1/256。</translation>
    </message>
    <message>
        <source>**GLRK4** is the Gauss–Legendre Runge–Kutta method, of order 4. Let $y$ hold the angles and momenta, and $f$ give their slopes. A step of $h$ needs two slopes that agree with each other:</source>
        <translation>**GLRK4** 是 4 阶的高斯–勒让德龙格–库塔法。用 $y$ 表示各角度和动量，$f$ 给出它们的斜率。步长为 $h$ 的一步需要两个彼此自洽的斜率：</translation>
    </message>
    <message>
        <source>It starts both from the present slope, and works them out again and again, until a round moves the result by no more than 10⁻¹². After 100 rounds it gives up. Then it takes the step:</source>
        <translation>它以当前的斜率作为两者的初值，反复迭代，直到一轮迭代使结果的变化不超过 10⁻¹²。迭代 100 轮仍不行就放弃。然后它走出这一步：</translation>
    </message>
    <message>
        <source>RK4’s tiny errors lean one way, so its energy drifts down for ever. GLRK4 is **symplectic**: like the true motion, each step keeps areas in the space of angles and momenta. It therefore follows a very slightly different pendulum almost exactly, and that pendulum keeps its energy. So its energy error wobbles, but stays bounded.</source>
        <translation>RK4 的微小误差偏向同一侧，所以它的能量会一直向下漂移。GLRK4 是**保辛的**：和真实运动一样，它的每一步都保持角度–动量空间中的面积不变。因此，它几乎精确地跟随着一个略有不同的摆，而那个摆的能量是守恒的。所以它的能量误差会波动，但始终有界。</translation>
    </message>
    <message>
        <source>Here A starts with GLRK4 and B has RK4, with long steps, no guard, and a minute to each second. The **accuracy guard** would redo a step as two halves whenever it spoiled the energy. Euler is never guarded.</source>
        <translation>这里起初 A 用 GLRK4，B 用 RK4，步长较长，不开精度保护，每秒演示一分钟的运动。若开启**精度保护**，每当某一步破坏了能量，它就会把这一步分成两个半步重算。Euler 法从不受精度保护。</translation>
    </message>
    <message>
        <source>Halve the step, and restart. How much smaller does each error become?</source>
        <translation>把步长减半，再重新开始。两种误差各减小了多少？</translation>
    </message>
    <message>
        <source>Time a swing, and test mass, angle and length one at a time.</source>
        <translation>测量摆动的时间，逐一探究质量、角度和摆长的影响。</translation>
    </message>
    <message>
        <source>Aims: to time a repeating motion well, to change one thing at a time, and to find that the length sets the period. About 20 minutes.

Before step 2, take a vote on the prediction. Many pupils expect the heavy bob to win. In step 3, compare the class’s stopwatch results: timing ten swings divides the reaction time by ten.

Answers. Step 2: they keep in step. Steps 3 and 4: 2.01 s. Step 5: neither; from 20° the period is 2.0225 s, only 0.6 % longer. Step 6: 0.25, 0.5 and 1.5 m give 1.00546, 1.42193 and 2.46286 s. Step 7: the power is 0.5. Step 8: about 4 m.

A trial that is recorded before a whole swing has passed the gate has no period. Pupils can tap it and delete it.</source>
        <translation>目标：学会准确测量重复运动的时间，每次只改变一个量，并发现周期由摆长决定。约 20 分钟。

第 2 步之前，让全班对预测进行表决。许多学生以为重的摆球会先到。在第 3 步，比较全班的秒表测量结果：测 10 次全振动，可使反应时间的影响减为十分之一。

答案。第 2 步：它们步调一致。第 3、4 步：2.01 s。第 5 步：都不会；从 20° 释放时周期为 2.0225 s，只长 0.6%。第 6 步：0.25、0.5 和 1.5 m 分别对应 1.00546、1.42193 和 2.46286 s。第 7 步：幂指数为 0.5。第 8 步：约 4 m。

在光电门测到一次全振动之前记录的试验没有周期。学生可以点击并删除它。</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Two pendulums hang side by side. Both are 1 m long, and both start from 10°. A’s bob is 1 kg. B’s is 4 kg.</source>
        <translation>两个摆并排悬挂。摆长都是 1 m，都从 10° 释放。A 的摆球质量为 1 kg，B 的为 4 kg。</translation>
    </message>
    <message>
        <source>Which will get back to the start first?</source>
        <translation>哪一个先回到起点？</translation>
    </message>
    <message>
        <source>The light one</source>
        <translation>轻的那个</translation>
    </message>
    <message>
        <source>The heavy one</source>
        <translation>重的那个</translation>
    </message>
    <message>
        <source>They will arrive together</source>
        <translation>它们同时到达</translation>
    </message>
    <message>
        <source>Press Next to find out.</source>
        <translation>按“下一步”看看结果。</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Watch both bobs, and their curves on the graph. B is the larger, hollow bob, and its curve is hidden wherever it lies exactly under A’s.</source>
        <translation>观察两个摆球和它们在图像上的曲线。B 是较大的空心摆球，它的曲线与 A 的完全重合时会被遮住。</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>发生了什么？</translation>
    </message>
    <message>
        <source>The light one pulls ahead</source>
        <translation>轻的领先</translation>
    </message>
    <message>
        <source>The heavy one pulls ahead</source>
        <translation>重的领先</translation>
    </message>
    <message>
        <source>They keep in step</source>
        <translation>它们步调一致</translation>
    </message>
    <message>
        <source>Look for any gap between the two bobs, or between their curves.</source>
        <translation>看看两个摆球之间，或两条曲线之间，有没有差距。</translation>
    </message>
    <message>
        <source>Gravity pulls four times as hard on B, but B is four times as hard to speed up.</source>
        <translation>B 受到的重力是 A 的四倍，但它的惯性也是 A 的四倍。</translation>
    </message>
    <message>
        <source>Time ten swings</source>
        <translation>测 10 次全振动的时间</translation>
    </message>
    <message>
        <source>The period is the time for one swing, there and back. Start the stopwatch as the bob passes the middle, and stop it ten swings later. The S key works too.</source>
        <translation>周期是完成一次全振动（一去一回）所用的时间。摆球经过中间位置时启动秒表，10 次全振动后停止。也可以用 S 键。</translation>
    </message>
    <message>
        <source>What is the period?</source>
        <translation>周期是多少？</translation>
    </message>
    <message>
        <source>Count “zero” as you start, count only when the bob passes in the same direction, and divide by ten.</source>
        <translation>启动时数“零”，只在摆球沿同一方向经过时计数，最后除以 10。</translation>
    </message>
    <message>
        <source>Timing ten swings makes your reaction time matter ten times less.</source>
        <translation>测 10 次全振动，你的反应时间的影响就减为十分之一。</translation>
    </message>
    <message>
        <source>Use a gate</source>
        <translation>使用光电门</translation>
    </message>
    <message>
        <source>A gate times the bob each time it passes the middle, with no reaction time at all.</source>
        <translation>摆球每次经过中间位置，光电门都会计时，完全没有反应时间。</translation>
    </message>
    <message>
        <source>What period does the gate show?</source>
        <translation>光电门显示的周期是多少？</translation>
    </message>
    <message>
        <source>Wait for a whole swing, then copy the number that the gate shows.</source>
        <translation>等一次全振动完成，再抄下光电门显示的数。</translation>
    </message>
    <message>
        <source>How close was your stopwatch?</source>
        <translation>你用秒表测得的结果有多接近？</translation>
    </message>
    <message>
        <source>Mass and angle</source>
        <translation>质量与角度</translation>
    </message>
    <message>
        <source>Change one thing at a time. Wait for the gate, and press Record (M). Then try 3 kg, and then 20°, and record each.</source>
        <translation>每次只改变一个量。等光电门测出结果，按“记录”(M)。然后试试 3 kg，再试试 20°，每次都记录下来。</translation>
    </message>
    <message>
        <source>Which changes the period by more than 1 %?</source>
        <translation>哪一个会使周期的变化超过 1%？</translation>
    </message>
    <message>
        <source>The mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>The angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>都不会</translation>
    </message>
    <message>
        <source>1 % of 2 s is 0.02 s. Compare the periods in the table.</source>
        <translation>2 s 的 1% 是 0.02 s。比较表中的周期。</translation>
    </message>
    <message>
        <source>Mass changes nothing at all. A small angle changes very little.</source>
        <translation>质量完全没有影响。角度较小时，影响也很小。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>摆长</translation>
    </message>
    <message>
        <source>Now try lengths of 0.25, 0.5 and 1.5 m. Each time wait for the gate, and press Record (M).</source>
        <translation>现在试试 0.25、0.5 和 1.5 m 的摆长。每次都等光电门测出结果，再按“记录”(M)。</translation>
    </message>
    <message>
        <source>What is the period at 0.25 m?</source>
        <translation>摆长为 0.25 m 时，周期是多少？</translation>
    </message>
    <message>
        <source>Set the length to 0.25 m, and wait for a whole swing.</source>
        <translation>把摆长设为 0.25 m，等一次全振动完成。</translation>
    </message>
    <message>
        <source>A quarter of the length gives half the period.</source>
        <translation>摆长变为四分之一，周期变为一半。</translation>
    </message>
    <message>
        <source>Find the rule</source>
        <translation>寻找规律</translation>
    </message>
    <message>
        <source>The points lie on a curve. Choose Power law. It finds the power to which the length must be raised, to be in proportion to the period.</source>
        <translation>这些点位于一条曲线上。选择“幂函数”。它会求出周期与摆长的几次方成正比。</translation>
    </message>
    <message>
        <source>What is the power?</source>
        <translation>幂指数是多少？</translation>
    </message>
    <message>
        <source>It stands on the notebook’s graph. The fit needs at least three trials, of different lengths.</source>
        <translation>它显示在记录本的图像上。拟合至少需要三次摆长不同的试验。</translation>
    </message>
    <message>
        <source>A power of one half is a square root. With T for the period and L for the length, T = 2π√(L/g).</source>
        <translation>二分之一次方就是平方根。用 T 表示周期，L 表示摆长，则 T = 2π√(L/g)。</translation>
    </message>
    <message>
        <source>Use the rule</source>
        <translation>应用规律</translation>
    </message>
    <message>
        <source>A clockmaker wants a pendulum with a period of 4 s. Work out its length, then type that in to test it.</source>
        <translation>钟表匠想要一个周期为 4 s 的摆。算出它的摆长，再输入进去检验。</translation>
    </message>
    <message>
        <source>How long must it be?</source>
        <translation>摆长应是多少？</translation>
    </message>
    <message>
        <source>To double the period, the length must do more than double.</source>
        <translation>要使周期加倍，摆长只加倍是不够的。</translation>
    </message>
    <message>
        <source>Twice the period needs four times the length.</source>
        <translation>周期变为两倍，摆长就要变为四倍。</translation>
    </message>
    <message>
        <source>Find g on an unknown planet</source>
        <translation>测定未知行星上的 g</translation>
    </message>
    <message>
        <source>The full practical: repeats, error bars, a straight line, and g with its uncertainty.</source>
        <translation>完整的实验：重复测量、误差棒、一条直线，以及 g 和它的不确定度。</translation>
    </message>
    <message>
        <source>Aims: to take repeats, to turn a curved relation into a straight line, to get a constant and its uncertainty from the slope, and to judge the result. About 45 minutes.

Give each group its own code, such as a colour. The code decides the planet, with g between 2 and 25 m/s². To print a key, choose Menu, Edit the assignment, type the codes and choose Save key. Hand out makes a copy with no key and no note. Mark hand-ins takes this lesson as the teacher’s file.

The gate is a real one: it reads to 0.001 s, and scatters by 0.01 s. For timing by hand, choose By hand under Analyse.

Answers. Step 2: weaker than on Earth if the period is over 2.01 s. Step 3: random. Step 5: T² against L. Step 6: g = 4π² ÷ slope, accepted within 5 %. Step 7: the slope’s percentage uncertainty is g’s. Step 8: a systematic error in L moves the intercept, and leaves the slope. Step 9: these error bars are generous for a mean of three, so nearly every group finds the true value within twice its uncertainty.

The swing is 5°, which makes g 0.1 % low. Lesson 3 finds out why. Forces and energies stay hidden until the reveal, since they would give g away.</source>
        <translation>目标：进行重复测量，把曲线关系化为直线，由斜率求出常量及其不确定度，并评价结果。约 45 分钟。

给每个小组一个自己的代码，比如一种颜色。代码决定所在的行星，g 在 2 至 25 m/s² 之间。要打印答案，请选择“菜单”“编辑作业”，输入各代码，再选择“保存答案”。“分发”会生成不含答案和备注的副本。“批改答卷”可以把本课程用作教师文件。

光电门是真实的：分辨力为 0.001 s，离散度为 0.01 s。要手动计时，请在“分析”中选择“手动”。

答案。第 2 步：周期大于 2.01 s，则重力比地球上弱。第 3 步：偶然误差。第 5 步：T²–L 图像。第 6 步：g = 4π² ÷ 斜率，误差在 5% 以内即算正确。第 7 步：斜率的相对不确定度就是 g 的相对不确定度。第 8 步：L 的系统误差改变截距，不改变斜率。第 9 步：对于三次测量的平均值，这些误差棒偏宽，所以几乎每个小组都会发现，真实值与结果之差在不确定度的两倍以内。

摆角为 5°，这使 g 偏小 0.1%。第 3 课将探究其原因。力和能量在揭晓之前保持隐藏，因为它们会泄露 g。</translation>
    </message>
    <message>
        <source>You have landed</source>
        <translation>你已着陆</translation>
    </message>
    <message>
        <source>Nobody knows how strong gravity is here. You have a pendulum, and a gate that times it, though not perfectly. Type your group’s code: each group lands on a different planet.</source>
        <translation>没有人知道这里的重力有多强。你有一个摆，还有一个为它计时的光电门，不过它并不完美。输入你的小组代码：每个小组降落在不同的行星上。</translation>
    </message>
    <message>
        <source>On Earth, this 1 m pendulum has a period of 2.01 s. Look at the gate.</source>
        <translation>在地球上，这个 1 m 长的摆周期为 2.01 s。看看光电门。</translation>
    </message>
    <message>
        <source>How does gravity here compare with Earth’s?</source>
        <translation>这里的重力与地球上的相比如何？</translation>
    </message>
    <message>
        <source>It is weaker</source>
        <translation>更弱</translation>
    </message>
    <message>
        <source>It is stronger</source>
        <translation>更强</translation>
    </message>
    <message>
        <source>You will know by the end.</source>
        <translation>到最后你就知道了。</translation>
    </message>
    <message>
        <source>One reading is not enough</source>
        <translation>一个读数不够</translation>
    </message>
    <message>
        <source>Wait for the gate, and press Record (M) three times. Look at the three periods in the table.</source>
        <translation>等光电门测出结果，按三次“记录”(M)。看看表中的三个周期。</translation>
    </message>
    <message>
        <source>The readings differ. What kind of error is that?</source>
        <translation>读数各不相同。这是哪种误差？</translation>
    </message>
    <message>
        <source>Random: a mean reduces it</source>
        <translation>偶然误差：取平均值可以减小</translation>
    </message>
    <message>
        <source>Systematic: a mean leaves it</source>
        <translation>系统误差：取平均值不能减小</translation>
    </message>
    <message>
        <source>Is every reading off in the same direction?</source>
        <translation>每个读数都偏向同一侧吗？</translation>
    </message>
    <message>
        <source>So take the mean. Its uncertainty is half the range, or the gate’s own 0.01 s if that is more.</source>
        <translation>所以要取平均值。它的不确定度是极差的一半；如果光电门自身的 0.01 s 更大，就取 0.01 s。</translation>
    </message>
    <message>
        <source>Time five lengths</source>
        <translation>测量五种摆长</translation>
    </message>
    <message>
        <source>You have timed 1 m. Now set the length to 0.25, 0.5, 0.75 and 1.5 m in turn. Each time wait for the gate, and record three trials. Then average the alike trials: each mean gets an error bar.</source>
        <translation>你已经测过 1 m。现在把摆长依次设为 0.25、0.5、0.75 和 1.5 m。每次都等光电门测出结果，并记录三次试验。然后对相同条件的试验取平均：每个平均值都会有误差棒。</translation>
    </message>
    <message>
        <source>Make it straight</source>
        <translation>化曲为直</translation>
    </message>
    <message>
        <source>For small swings T = 2π√(L/g), so your points lie on a curve. A straight line is easier to measure.</source>
        <translation>小幅摆动时 T = 2π√(L/g)，所以你的数据点位于一条曲线上。直线更便于测量。</translation>
    </message>
    <message>
        <source>Which graph will be a straight line?</source>
        <translation>哪个图像会是直线？</translation>
    </message>
    <message>
        <source>T against L²</source>
        <translation>T–L² 图像</translation>
    </message>
    <message>
        <source>T² against L</source>
        <translation>T²–L 图像</translation>
    </message>
    <message>
        <source>T against 1/L</source>
        <translation>T–1/L 图像</translation>
    </message>
    <message>
        <source>Square both sides of the formula.</source>
        <translation>把公式两边平方。</translation>
    </message>
    <message>
        <source>T² = (4π²/g) × L, so the slope is 4π²/g.</source>
        <translation>T² = (4π²/g) × L，所以斜率为 4π²/g。</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>拟合直线</translation>
    </message>
    <message>
        <source>Choose Columns and add the formula T^2. Under Plot choose T², against Length, and choose Line. Under Result, type g = 4pi^2/slope.</source>
        <translation>选择“列”，添加公式 T^2。“纵轴”选 T²，“横轴”选“摆长”，再选择“直线”。在“结果”中输入 g = 4pi^2/slope。</translation>
    </message>
    <message>
        <source>What is g here?</source>
        <translation>这里的 g 是多少？</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope of T² against L. Check that every trial has a period.</source>
        <translation>用 4π² 除以 T²–L 图像的斜率。检查每次试验是否都有周期。</translation>
    </message>
    <message>
        <source>Now find out how sure you can be.</source>
        <translation>现在来看看这个结果有多可靠。</translation>
    </message>
    <message>
        <source>How sure are you?</source>
        <translation>你有多大把握？</translation>
    </message>
    <message>
        <source>Switch on the steepest and shallowest lines. They are the worst lines that your error bars allow. Half the difference of their slopes is another measure of the slope’s uncertainty.</source>
        <translation>开启“最陡和最平缓的直线”。它们是误差棒所允许的最极端的直线。两者斜率之差的一半，是斜率不确定度的另一种量度。</translation>
    </message>
    <message>
        <source>If the slope is uncertain by 2 %, then g is uncertain by…</source>
        <translation>如果斜率的不确定度为 2%，那么 g 的不确定度为……</translation>
    </message>
    <message>
        <source>1 %</source>
        <translation>1%</translation>
    </message>
    <message>
        <source>2 %</source>
        <translation>2%</translation>
    </message>
    <message>
        <source>4 %</source>
        <translation>4%</translation>
    </message>
    <message>
        <source>g = 4π² ÷ slope, and 4π² is exact.</source>
        <translation>g = 4π² ÷ 斜率，而 4π² 是精确值。</translation>
    </message>
    <message>
        <source>Dividing by a number keeps its percentage uncertainty. Squaring T doubled that of T.</source>
        <translation>用常数除以一个量，所得结果的相对不确定度与该量的相同。而把 T 平方，则使 T 的相对不确定度加倍。</translation>
    </message>
    <message>
        <source>Look for a pattern</source>
        <translation>寻找分布规律</translation>
    </message>
    <message>
        <source>Switch on the residuals: how far each point lies above the line. Random errors scatter to both sides. A curve would mean that the law is wrong.</source>
        <translation>开启“残差”：它表示每个点比直线高多少。偶然误差会分散在两侧。如果残差排成曲线，就说明规律不对。</translation>
    </message>
    <message>
        <source>Suppose that every length were measured 2 cm too short. What would change?</source>
        <translation>假设每个摆长都少量了 2 cm。什么会改变？</translation>
    </message>
    <message>
        <source>The slope, and so g</source>
        <translation>斜率，因而 g 也变</translation>
    </message>
    <message>
        <source>The intercept, and not g</source>
        <translation>截距，而 g 不变</translation>
    </message>
    <message>
        <source>The residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Every point would move sideways by the same amount.</source>
        <translation>每个点都会沿横轴移动相同的距离。</translation>
    </message>
    <message>
        <source>That is why the slope gives a better g than any one trial does.</source>
        <translation>所以由斜率求出的 g 比由任何单次试验求出的都更准确。</translation>
    </message>
    <message>
        <source>How close were you?</source>
        <translation>你的结果有多接近？</translation>
    </message>
    <message>
        <source>Reveal the true value. In your conclusion, give your g with its uncertainty, say whether it agrees, and name one thing that would improve it. Then hand in.</source>
        <translation>揭晓真实值。在结论中写出你测得的 g 及其不确定度，说明它与真实值是否相符，并提出一项改进措施。然后提交。</translation>
    </message>
    <message>
        <source>Which would reduce the uncertainty most?</source>
        <translation>哪种做法最能减小不确定度？</translation>
    </message>
    <message>
        <source>A heavier bob</source>
        <translation>用更重的摆球</translation>
    </message>
    <message>
        <source>A wider swing</source>
        <translation>增大摆幅</translation>
    </message>
    <message>
        <source>More repeats, over a wider range of lengths</source>
        <translation>增加重复次数，并扩大摆长的范围</translation>
    </message>
    <message>
        <source>Which of them changes the error bars, or how far apart the points lie?</source>
        <translation>哪种做法会改变误差棒，或改变各点之间的距离？</translation>
    </message>
    <message>
        <source>The mass makes no difference, and a wide swing would make g too low.</source>
        <translation>质量没有影响，而摆幅过大会使 g 偏小。</translation>
    </message>
    <message>
        <source>Where the small-angle formula fails</source>
        <translation>小角度公式何时失效</translation>
    </message>
    <message>
        <source>Follow the period from 5° to 179°, and meet the exact curve.</source>
        <translation>从 5° 到 179° 追踪周期的变化，认识精确的曲线。</translation>
    </message>
    <message>
        <source>Aims: to see that T = 2π√(L/g) rests on sin θ ≈ θ, to measure how it fails, and to say where it is good enough. About 20 minutes.

The ghost moves as the pendulum would if sin θ were θ. Share the angles of step 4 among the class if time is short. Ask why the period has no limit as the start nears 180°.

Answers. Step 2: it falls behind. Step 3: T₀ = 2.00709 s. Step 4: 30° gives 2.04203 s, 90° gives 2.36905 s, 170° gives 4.89602 s and 179° gives 7.82979 s. Step 5: it grows without limit. Step 6: 22.8°, where T = 2.0272 s.</source>
        <translation>目标：认识到 T = 2π√(L/g) 建立在 sin θ ≈ θ 的基础上，测量它如何失效，并说出它在什么范围内足够准确。约 20 分钟。

虚影的运动，就是假设 sin θ 等于 θ 时摆的运动。如果时间紧，可把第 4 步的各个角度分给全班同学。问问学生：为什么初始角度接近 180° 时，周期没有上限？

答案。第 2 步：它落后了。第 3 步：T₀ = 2.00709 s。第 4 步：30° 时为 2.04203 s，90° 时为 2.36905 s，170° 时为 4.89602 s，179° 时为 7.82979 s。第 5 步：无限增大。第 6 步：22.8°，此时 T = 2.0272 s。</translation>
    </message>
    <message>
        <source>The formula T = 2π√(L/g) does not mention the angle. The dashed ghost obeys it exactly. Both start from 60°.</source>
        <translation>公式 T = 2π√(L/g) 中不含角度。虚线画出的虚影严格遵循这个公式。两者都从 60° 释放。</translation>
    </message>
    <message>
        <source>What will the real pendulum do?</source>
        <translation>真实的摆会怎样？</translation>
    </message>
    <message>
        <source>Run ahead of the ghost</source>
        <translation>跑在虚影前面</translation>
    </message>
    <message>
        <source>Keep in step</source>
        <translation>保持同步</translation>
    </message>
    <message>
        <source>Fall behind</source>
        <translation>落在后面</translation>
    </message>
    <message>
        <source>Press Next to let them go.</source>
        <translation>按“下一步”释放它们。</translation>
    </message>
    <message>
        <source>Watch the ghost</source>
        <translation>观察虚影</translation>
    </message>
    <message>
        <source>Watch a few swings. Then try 5°.</source>
        <translation>观察几次全振动。然后试试 5°。</translation>
    </message>
    <message>
        <source>From 60°, the real pendulum…</source>
        <translation>从 60° 释放时，真实的摆……</translation>
    </message>
    <message>
        <source>runs ahead</source>
        <translation>跑在前面</translation>
    </message>
    <message>
        <source>keeps in step</source>
        <translation>保持同步</translation>
    </message>
    <message>
        <source>falls behind</source>
        <translation>落在后面</translation>
    </message>
    <message>
        <source>Restart (R), and see which gets back to the start first.</source>
        <translation>重新开始 (R)，看哪一个先回到起点。</translation>
    </message>
    <message>
        <source>The pull along the arc is mg sin θ. The formula takes it to be mg θ, which is always more.</source>
        <translation>沿圆弧的回复力是 mg sin θ。公式把它当作 mg θ，而后者总是更大。</translation>
    </message>
    <message>
        <source>The formula’s period</source>
        <translation>公式给出的周期</translation>
    </message>
    <message>
        <source>Here L = 1 m and g = 9.80 m/s². You can type a sum, such as 2*pi*sqrt(3).</source>
        <translation>这里 L = 1 m，g = 9.80 m/s²。你可以输入算式，如 2*pi*sqrt(3)。</translation>
    </message>
    <message>
        <source>What period T₀ does the formula give?</source>
        <translation>公式给出的周期 T₀ 是多少？</translation>
    </message>
    <message>
        <source>Work out 2π√(1/9.80).</source>
        <translation>计算 2π√(1/9.80)。</translation>
    </message>
    <message>
        <source>Even from 5°, the gate shows a little more.</source>
        <translation>即使从 5° 释放，光电门显示的值也会稍大一点。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Start from 5°, 30°, 60°, 90°, 120°, 150°, 170° and 179°. Each time wait for the gate, then record (M).</source>
        <translation>分别从 5°、30°、60°、90°、120°、150°、170° 和 179° 释放。每次都等光电门测出结果，再记录 (M)。</translation>
    </message>
    <message>
        <source>What is the period from 90°?</source>
        <translation>从 90° 释放时，周期是多少？</translation>
    </message>
    <message>
        <source>Type 90 as the angle, and wait for a whole swing.</source>
        <translation>在角度中输入 90，等一次全振动完成。</translation>
    </message>
    <message>
        <source>That is 18 % more than the formula says.</source>
        <translation>这比公式给出的值大 18%。</translation>
    </message>
    <message>
        <source>The exact curve</source>
        <translation>精确的曲线</translation>
    </message>
    <message>
        <source>The dashed curve is the exact period, which needs an elliptic integral. Your points should lie on it.</source>
        <translation>虚线是精确周期，计算它需要用到椭圆积分。你的数据点应该落在这条线上。</translation>
    </message>
    <message>
        <source>As the start nears 180°, the period…</source>
        <translation>初始角度接近 180° 时，周期……</translation>
    </message>
    <message>
        <source>levels off near 8 s</source>
        <translation>在 8 s 附近趋于平稳</translation>
    </message>
    <message>
        <source>grows without limit</source>
        <translation>无限增大</translation>
    </message>
    <message>
        <source>falls again</source>
        <translation>又开始减小</translation>
    </message>
    <message>
        <source>Try 179.9° and 179.99°.</source>
        <translation>试试 179.9° 和 179.99°。</translation>
    </message>
    <message>
        <source>Near the top there is almost no pull along the arc, so the bob lingers there.</source>
        <translation>在最高点附近，沿圆弧几乎没有力，所以摆球会在那里逗留很久。</translation>
    </message>
    <message>
        <source>How small is small?</source>
        <translation>多小才算小？</translation>
    </message>
    <message>
        <source>Suppose that an error of 1 % is good enough. Hunt for the angle at which the period is 1 % more than T₀.</source>
        <translation>假设 1% 的误差可以接受。找出周期比 T₀ 大 1% 时的角度。</translation>
    </message>
    <message>
        <source>What is that angle?</source>
        <translation>这个角度是多少？</translation>
    </message>
    <message>
        <source>You are looking for a period of 2.0272 s. It lies between 20° and 30°.</source>
        <translation>你要找的周期是 2.0272 s。对应的角度在 20° 与 30° 之间。</translation>
    </message>
    <message>
        <source>Below it, the formula is good to 1 %. That is why the book says “small swings”.</source>
        <translation>小于这个角度时，公式的误差在 1% 以内。这就是课本上要求“摆角很小”的原因。</translation>
    </message>
    <message>
        <source>Energy and forces</source>
        <translation>能量与力</translation>
    </message>
    <message>
        <source>Predict the speed and the tension at the bottom, then account for friction.</source>
        <translation>预测最低点的速率和拉力，再考虑摩擦的影响。</translation>
    </message>
    <message>
        <source>Aims: to use conservation of energy to predict a speed, to see that circular motion needs a net force, and to follow energy into heat. About 20 minutes.

Each value is hidden until the pupils have calculated it. Many expect the tension at the bottom to equal the weight. Ask which way the bob accelerates there.

Answers. Step 1: the height is 0.5 m, so 4.9 J. Step 2: √(2 × 9.80 × 0.5) = 3.1305 m/s. Step 4: mg cos 60° = 4.9 N. Step 5: mg + mv²/L = 19.6 N. Step 6: the sum stays at 4.9 J.</source>
        <translation>目标：用能量守恒预测速率，认识到圆周运动需要合力，并追踪机械能转化为内能的过程。约 20 分钟。

每个值在学生算出之前都是隐藏的。许多学生以为最低点的拉力等于重力。问问他们：摆球在那里的加速度朝哪个方向？

答案。第 1 步：高度为 0.5 m，所以是 4.9 J。第 2 步：√(2 × 9.80 × 0.5) = 3.1305 m/s。第 4 步：mg cos 60° = 4.9 N。第 5 步：mg + mv²/L = 19.6 N。第 6 步：总和保持 4.9 J 不变。</translation>
    </message>
    <message>
        <source>Stored energy</source>
        <translation>储存的能量</translation>
    </message>
    <message>
        <source>A 1 kg bob on a 1 m rod is held at 60°. Its height above the lowest point is L(1 − cos 60°), and g = 9.80 m/s².</source>
        <translation>1 m 长的摆杆上有一个 1 kg 的摆球，被拉到 60° 处不动。它比最低点高 L(1 − cos 60°)，g = 9.80 m/s²。</translation>
    </message>
    <message>
        <source>How much potential energy has it?</source>
        <translation>它的势能是多少？</translation>
    </message>
    <message>
        <source>cos 60° is 0.5. Then use E = mgh. In a typed sum, write cos(60°): a bare 60 is in radians.</source>
        <translation>cos 60° 等于 0.5。再用 E = mgh 计算。输入算式时要写 cos(60°)：只写 60 表示弧度。</translation>
    </message>
    <message>
        <source>At rest, that is all the energy that it has.</source>
        <translation>静止时，这就是它的全部能量。</translation>
    </message>
    <message>
        <source>Predict the speed</source>
        <translation>预测速率</translation>
    </message>
    <message>
        <source>At the bottom, all of that energy will be kinetic: ½mv².</source>
        <translation>到达最低点时，这些能量将全部变为动能：½mv²。</translation>
    </message>
    <message>
        <source>How fast will it be going?</source>
        <translation>那时它的速率是多少？</translation>
    </message>
    <message>
        <source>Solve ½ × 1 × v² = 4.9.</source>
        <translation>解方程 ½ × 1 × v² = 4.9。</translation>
    </message>
    <message>
        <source>Press Next to test it.</source>
        <translation>按“下一步”来检验。</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>The swing pauses exactly at the bottom. Read the speed beside the arrow, and look at the bars. Press Play to go on.</source>
        <translation>摆动恰好在最低点暂停。读出箭头旁的速率，再看看能量柱。按“播放”继续。</translation>
    </message>
    <message>
        <source>At the bottom, how hard do you think the rod pulls?</source>
        <translation>你认为在最低点，摆杆的拉力有多大？</translation>
    </message>
    <message>
        <source>Less than the bob’s weight</source>
        <translation>小于摆球的重力</translation>
    </message>
    <message>
        <source>Just the bob’s weight</source>
        <translation>等于摆球的重力</translation>
    </message>
    <message>
        <source>More than the bob’s weight</source>
        <translation>大于摆球的重力</translation>
    </message>
    <message>
        <source>The next two steps work it out.</source>
        <translation>接下来的两步会把它算出来。</translation>
    </message>
    <message>
        <source>Forces at release</source>
        <translation>释放时的受力</translation>
    </message>
    <message>
        <source>Two forces act on the bob: its weight, straight down, and the rod’s tension, along the rod. At release the bob is not yet moving, so the rod holds only the part of the weight that lies along it.</source>
        <translation>摆球受两个力：竖直向下的重力，以及沿摆杆方向的拉力。释放时摆球还没有运动，所以摆杆只需平衡重力沿杆方向的分力。</translation>
    </message>
    <message>
        <source>What is the tension at release?</source>
        <translation>释放时的拉力是多少？</translation>
    </message>
    <message>
        <source>The part of the weight along the rod is mg cos 60°. In a typed sum, write cos(60°): a bare 60 is in radians.</source>
        <translation>重力沿摆杆的分力是 mg cos 60°。输入算式时要写 cos(60°)：只写 60 表示弧度。</translation>
    </message>
    <message>
        <source>That is half the weight. Switch on Rod tension to check.</source>
        <translation>这是重力的一半。开启“摆杆拉力”来核对。</translation>
    </message>
    <message>
        <source>Forces at the bottom</source>
        <translation>最低点的受力</translation>
    </message>
    <message>
        <source>The swing pauses at the bottom again. There the rod holds the bob up, and also bends its path into a circle, which takes mv²/L.</source>
        <translation>摆动再次在最低点暂停。在那里，摆杆既要拉住摆球，又要使它沿圆周运动，后者需要的向心力为 mv²/L。</translation>
    </message>
    <message>
        <source>What is the tension now?</source>
        <translation>现在的拉力是多少？</translation>
    </message>
    <message>
        <source>Add the weight and mv²/L. The arrows give W and v.</source>
        <translation>把重力与 mv²/L 相加。箭头给出了 W 和 v。</translation>
    </message>
    <message>
        <source>Twice the weight. Switch on Rod tension and Acceleration to check.</source>
        <translation>是重力的两倍。开启“摆杆拉力”和“加速度”来核对。</translation>
    </message>
    <message>
        <source>Add friction</source>
        <translation>加上摩擦</translation>
    </message>
    <message>
        <source>Now the pivot has friction, and the swing dies away. Watch the bars and the graph until the run stops at ten seconds.</source>
        <translation>现在悬点处有摩擦，摆动逐渐衰减。观察能量柱和图像，直到运行在 10 秒时停止。</translation>
    </message>
    <message>
        <source>What happens to kinetic + potential + heat?</source>
        <translation>动能 + 势能 + 内能会怎样变化？</translation>
    </message>
    <message>
        <source>It falls to zero</source>
        <translation>减小到零</translation>
    </message>
    <message>
        <source>It stays at 4.9 J</source>
        <translation>保持 4.9 J 不变</translation>
    </message>
    <message>
        <source>It grows</source>
        <translation>增大</translation>
    </message>
    <message>
        <source>Watch the Total bar.</source>
        <translation>观察“总能量”柱。</translation>
    </message>
    <message>
        <source>No energy is lost. What the swing had becomes heat, joule for joule.</source>
        <translation>能量没有消失。摆动原有的能量一焦耳不少地转化成了内能。</translation>
    </message>
    <message>
        <source>Damping and phase space</source>
        <translation>阻尼与相空间</translation>
    </message>
    <message>
        <source>Find the border between swinging and looping, then damp the motion.</source>
        <translation>找出摆动与转圈的分界，再给运动加上阻尼。</translation>
    </message>
    <message>
        <source>Aims: to read a phase portrait, to find the separatrix by experiment and from energy, and to measure decay and critical damping. About 20 minutes.

Keep, above a graph, holds a curve while the next is drawn. In step 5 a tap on a graph pauses there, and the arrow keys then move the cursor by 0.01 s.

Answers. Step 2: 6.3 and 7 rad/s go over the top. Step 3: 2√(g/L) = 6.26099 rad/s. Step 4: a spiral in to the origin. Step 5: with b = 0.2 each small peak is 0.81807 of the last. Step 6: b = 2mL²√(g/L) = 6.261; 5.9 to 6.6 is accepted.</source>
        <translation>目标：学会读相图，通过实验和能量两种途径找出分界线，并测量衰减和临界阻尼。约 20 分钟。

图像上方的“保留”可以在画下一条曲线时留住当前的曲线。在第 5 步，点击图像会在该处暂停，之后每按一次方向键，光标移动 0.01 s。

答案。第 2 步：6.3 和 7 rad/s 能越过最高点。第 3 步：2√(g/L) = 6.26099 rad/s。第 4 步：一条旋入原点的螺线。第 5 步：b = 0.2 时，每个小峰值是前一个的 0.81807 倍。第 6 步：b = 2mL²√(g/L) = 6.261；5.9 至 6.6 均算正确。</translation>
    </message>
    <message>
        <source>A phase plot shows the angle across and the rate of turning up, so one point tells all about the pendulum. This one is pushed from the bottom at 3 rad/s.</source>
        <translation>相图以角度为横轴、角速度为纵轴，所以一个点就能表示摆的全部状态。这个摆在最低点被推了一下，角速度为 3 rad/s。</translation>
    </message>
    <message>
        <source>What shape will it draw?</source>
        <translation>它会画出什么形状？</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>一条直线</translation>
    </message>
    <message>
        <source>A closed loop</source>
        <translation>一条闭合曲线</translation>
    </message>
    <message>
        <source>A spiral</source>
        <translation>一条螺线</translation>
    </message>
    <message>
        <source>Press Next to see.</source>
        <translation>按“下一步”看一看。</translation>
    </message>
    <message>
        <source>Push harder</source>
        <translation>推得更用力</translation>
    </message>
    <message>
        <source>When the curve is whole, press Keep above the phase plot. Then set the rate to 6.2, 6.3 and 7 rad/s, keeping each curve.</source>
        <translation>曲线画完整后，按相图上方的“保留”。然后把角速度依次设为 6.2、6.3 和 7 rad/s，并保留每条曲线。</translation>
    </message>
    <message>
        <source>Which pushes carry it over the top?</source>
        <translation>哪些角速度能使它越过最高点？</translation>
    </message>
    <message>
        <source>Only 7 rad/s</source>
        <translation>只有 7 rad/s</translation>
    </message>
    <message>
        <source>6.3 and 7 rad/s</source>
        <translation>6.3 和 7 rad/s</translation>
    </message>
    <message>
        <source>6.2, 6.3 and 7 rad/s</source>
        <translation>6.2、6.3 和 7 rad/s</translation>
    </message>
    <message>
        <source>Watch the bob near the top, or see whether its curve closes.</source>
        <translation>观察摆球在最高点附近的情况，或者看它的曲线是否闭合。</translation>
    </message>
    <message>
        <source>A swing is a closed loop. A rotation runs off one side and comes back on the other.</source>
        <translation>摆动对应闭合曲线。转动的曲线则从一侧出去，再从另一侧回来。</translation>
    </message>
    <message>
        <source>The border</source>
        <translation>分界</translation>
    </message>
    <message>
        <source>The curve between the two kinds of motion is the separatrix. Hunt for it, or work it out: ½mL²ω² must just equal 2mgL. To draw it, open the graph’s title and choose Axes and theory.</source>
        <translation>两种运动之间的那条曲线叫作分界线。你可以试出来，也可以算出来：½mL²ω² 必须恰好等于 2mgL。要画出它，请点开图像的标题，选择“坐标轴与理论”。</translation>
    </message>
    <message>
        <source>Which push just reaches the top?</source>
        <translation>多大的角速度恰好能使它到达最高点？</translation>
    </message>
    <message>
        <source>It lies between 6.2 and 6.3. Solve for ω with L = 1 m and g = 9.80 m/s².</source>
        <translation>它在 6.2 与 6.3 之间。取 L = 1 m，g = 9.80 m/s²，解出 ω。</translation>
    </message>
    <message>
        <source>ω = 2√(g/L). With exactly that push, the climb would take for ever.</source>
        <translation>ω = 2√(g/L)。如果角速度恰好是这个值，上升将需要无限长的时间。</translation>
    </message>
    <message>
        <source>Add damping</source>
        <translation>加上阻尼</translation>
    </message>
    <message>
        <source>Now the pivot has friction, and the push is 8 rad/s. The dashed curve is the separatrix.</source>
        <translation>现在悬点处有摩擦，初始角速度为 8 rad/s。虚线是分界线。</translation>
    </message>
    <message>
        <source>Where does the path end?</source>
        <translation>轨迹最终停在哪里？</translation>
    </message>
    <message>
        <source>On the separatrix</source>
        <translation>在分界线上</translation>
    </message>
    <message>
        <source>On a small loop</source>
        <translation>在一条小的闭合曲线上</translation>
    </message>
    <message>
        <source>At the origin</source>
        <translation>在原点</translation>
    </message>
    <message>
        <source>Wait half a minute, or raise the speed.</source>
        <translation>等半分钟，或调高播放速率。</translation>
    </message>
    <message>
        <source>It loses energy, drops inside the separatrix, and spirals in to rest.</source>
        <translation>它不断损失能量，落入分界线以内，再沿螺线向内，直到静止。</translation>
    </message>
    <message>
        <source>Measure the decay</source>
        <translation>测量衰减</translation>
    </message>
    <message>
        <source>This small swing has the same damping, b = 0.2. Tap a peak on the graph against time, and read its height. The arrow keys move the cursor finely. Then read the next peak above zero.</source>
        <translation>这个小幅摆动的阻尼与刚才相同，b = 0.2。在随时间变化的图像上点击一个峰，读出它的高度。方向键可以微调光标。然后读出零线上方的下一个峰。</translation>
    </message>
    <message>
        <source>What is the second height divided by the first?</source>
        <translation>第二个高度除以第一个高度等于多少？</translation>
    </message>
    <message>
        <source>Use two neighbouring peaks on the same side. You can type the division itself.</source>
        <translation>取同一侧相邻的两个峰。你可以直接输入除法算式。</translation>
    </message>
    <message>
        <source>Every peak is the same share of the last, so the decay is exponential.</source>
        <translation>每个峰值与前一个的比值都相同，所以衰减是指数式的。</translation>
    </message>
    <message>
        <source>Critical damping</source>
        <translation>临界阻尼</translation>
    </message>
    <message>
        <source>A door closer should return fast and never overshoot. On the log graph, each pass through zero shows as a sharp dip. Raise the damping, and restart (R), until the dips are gone.</source>
        <translation>闭门器应使门迅速复位，又绝不冲过头。在对数坐标的图像上，每次过零都显示为一个尖锐的低谷。增大阻尼并重新开始 (R)，直到低谷消失。</translation>
    </message>
    <message>
        <source>What is the least b with no overshoot?</source>
        <translation>不冲过头的最小 b 值是多少？</translation>
    </message>
    <message>
        <source>It lies between 5 and 8. Look for the last dip, late in the graph.</source>
        <translation>它在 5 与 8 之间。注意图像后段的最后一个低谷。</translation>
    </message>
    <message>
        <source>Theory gives b = 2mL²√(g/L) = 6.261. More than that only slows the return.</source>
        <translation>理论给出 b = 2mL²√(g/L) = 6.261。阻尼再大，只会使复位变慢。</translation>
    </message>
    <message>
        <source>Find the two simple motions hidden in a double pendulum, and mix them.</source>
        <translation>找出隐藏在双摆中的两种简单运动，再把它们混合起来。</translation>
    </message>
    <message>
        <source>Aims: to find the normal modes of coupled oscillators, and to see any small motion as their sum. About 20 minutes.

The mode buttons start a swing of at most 5°, so the gate reads a little more than the linear theory: 1.5 % in the fastest mode of three links. For equal links ω² = (2 ∓ √2) g/L.

Answers. Step 2: 2.62239 s. Step 3: θ₂/θ₁ = +√2. Step 4: 1.08623 s, with θ₂/θ₁ = −√2. Step 5: two peaks, near 0.38 and 0.92 Hz. Step 6: the swing passes back and forth between the bobs. Step 7: three modes, of 3.113, 1.325 and 0.800 s.</source>
        <translation>目标：找出耦合振子的简正模式，并认识到任何小幅运动都是它们的叠加。约 20 分钟。

模式按钮启动的摆动最大为 5°，所以光电门的读数比线性理论略大：在三节摆最快的模式中大 1.5%。两节相同时，ω² = (2 ∓ √2) g/L。

答案。第 2 步：2.62239 s。第 3 步：θ₂/θ₁ = +√2。第 4 步：1.08623 s，θ₂/θ₁ = −√2。第 5 步：两个峰，分别在 0.38 和 0.92 Hz 附近。第 6 步：摆动在两个摆球之间来回传递。第 7 步：三种模式，周期为 3.113、1.325 和 0.800 s。</translation>
    </message>
    <message>
        <source>Even a small swing of a double pendulum looks untidy. The first graph plots one angle against the other.</source>
        <translation>双摆即使小幅摆动，看上去也很杂乱。第一个图像显示一个角度随另一个角度的变化。</translation>
    </message>
    <message>
        <source>Is there a start from which both rods keep in step?</source>
        <translation>是否存在使两根摆杆步调一致的初始状态？</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Yes, one</source>
        <translation>是，有一种</translation>
    </message>
    <message>
        <source>Yes, two</source>
        <translation>是，有两种</translation>
    </message>
    <message>
        <source>Press Next to look for one.</source>
        <translation>按“下一步”来找一找。</translation>
    </message>
    <message>
        <source>The slow mode</source>
        <translation>慢模式</translation>
    </message>
    <message>
        <source>Start mode 1. The tangle becomes a straight line.</source>
        <translation>启动模式 1。纷乱的曲线变成了一条直线。</translation>
    </message>
    <message>
        <source>What is its period?</source>
        <translation>它的周期是多少？</translation>
    </message>
    <message>
        <source>Start mode 1, and wait for the gate.</source>
        <translation>启动模式 1，等光电门测出结果。</translation>
    </message>
    <message>
        <source>Both rods swing with one period. That is a normal mode.</source>
        <translation>两根摆杆以同一个周期摆动。这就是一种简正模式。</translation>
    </message>
    <message>
        <source>Its shape</source>
        <translation>模式的形状</translation>
    </message>
    <message>
        <source>Tap the line near one end, and read both angles above the graph.</source>
        <translation>点击直线靠近一端的位置，在图像上方读出两个角度。</translation>
    </message>
    <message>
        <source>What is θ₂ ÷ θ₁?</source>
        <translation>θ₂ ÷ θ₁ 等于多少？</translation>
    </message>
    <message>
        <source>Start mode 1 first. You can type the division itself.</source>
        <translation>先启动模式 1。你可以直接输入除法算式。</translation>
    </message>
    <message>
        <source>It is √2, all through the swing.</source>
        <translation>在整个摆动过程中，它都等于 √2。</translation>
    </message>
    <message>
        <source>The fast mode</source>
        <translation>快模式</translation>
    </message>
    <message>
        <source>Now start mode 2. The line slopes the other way: θ₂ ÷ θ₁ = −√2.</source>
        <translation>现在启动模式 2。直线朝另一个方向倾斜：θ₂ ÷ θ₁ = −√2。</translation>
    </message>
    <message>
        <source>Start mode 2, press Play, and wait for the gate.</source>
        <translation>启动模式 2，按“播放”，等光电门测出结果。</translation>
    </message>
    <message>
        <source>The rods swing against each other, so the pull back is stronger.</source>
        <translation>两根摆杆反向摆动，所以回复力更大。</translation>
    </message>
    <message>
        <source>A mixture</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>This is the untidy start again. The spectrum shows which frequencies are in it. Let it run for a while.</source>
        <translation>这又是那个杂乱的初始状态。频谱显示其中含有哪些频率。让它运行一会儿。</translation>
    </message>
    <message>
        <source>What does the spectrum show?</source>
        <translation>频谱显示了什么？</translation>
    </message>
    <message>
        <source>One peak</source>
        <translation>一个峰</translation>
    </message>
    <message>
        <source>Two peaks, one for each mode</source>
        <translation>两个峰，每种模式一个</translation>
    </message>
    <message>
        <source>A broad smear</source>
        <translation>宽而模糊的一片</translation>
    </message>
    <message>
        <source>Compare the peaks with 1 ÷ 2.62 s and 1 ÷ 1.09 s.</source>
        <translation>把峰的位置与 1 ÷ 2.62 s 和 1 ÷ 1.09 s 比较。</translation>
    </message>
    <message>
        <source>Any small motion is a sum of the two modes.</source>
        <translation>任何小幅运动都是这两种模式的叠加。</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>The top bob is now fifty times as heavy as the lower one, which brings the two periods close together.</source>
        <translation>现在上面摆球的质量是下面摆球的五十倍，这使两个周期很接近。</translation>
    </message>
    <message>
        <source>What does the lower bob’s swing do?</source>
        <translation>下面摆球的摆幅会怎样？</translation>
    </message>
    <message>
        <source>It stays the same size</source>
        <translation>大小保持不变</translation>
    </message>
    <message>
        <source>It grows and shrinks in turn</source>
        <translation>交替增大和减小</translation>
    </message>
    <message>
        <source>It dies away for good</source>
        <translation>彻底衰减消失</translation>
    </message>
    <message>
        <source>Watch the graph of θ₂ for twenty seconds.</source>
        <translation>观察 θ₂ 的图像二十秒。</translation>
    </message>
    <message>
        <source>The two modes drift in and out of step, and pass energy between the bobs.</source>
        <translation>两种模式时而同相、时而反相，使能量在两个摆球之间传递。</translation>
    </message>
    <message>
        <source>Three links</source>
        <translation>三节</translation>
    </message>
    <message>
        <source>There is one mode for each link. Try all three.</source>
        <translation>有几节就有几种模式。三种都试一试。</translation>
    </message>
    <message>
        <source>What is the period of the fastest?</source>
        <translation>最快的模式周期是多少？</translation>
    </message>
    <message>
        <source>Start mode 3, and wait for the gate.</source>
        <translation>启动模式 3，等光电门测出结果。</translation>
    </message>
    <message>
        <source>In the fastest mode, each rod swings against its neighbours. The gate reads 1.5 % more than theory, because even 5° is not tiny.</source>
        <translation>在最快的模式中，每根摆杆都与相邻的摆杆反向摆动。光电门的读数比理论值大 1.5%，因为即使 5° 也不算很小。</translation>
    </message>
    <message>
        <source>From order to chaos</source>
        <translation>从有序到混沌</translation>
    </message>
    <message>
        <source>Watch a tiny difference grow, and measure how fast.</source>
        <translation>观察微小的差距如何增大，并测出它增大得多快。</translation>
    </message>
    <message>
        <source>Aims: to tell chaos from randomness, to see that small differences grow exponentially, and to see why better measurement buys little more prediction. About 20 minutes.

A and B have split when one of their angles differs by 0.5 rad. Take a vote in step 4: most pupils expect a thousand times as long. Link the ending to weather forecasts.

Answers. Step 1: exactly the same path. Step 2: from 10° there is no split in 60 s. Step 3: 6.82 s. Step 5: 10.54 s. Step 6: 14.7 s, since the gap grows by a factor of 1000 in 4 to 6 s. Step 7: all over the place. Step 8: at small angles, where there is too little energy to flip.</source>
        <translation>目标：区分混沌与随机，认识到微小的差距按指数增大，并理解为什么测量更精确也难以延长预测的时间。约 20 分钟。

A 和 B 有一个角度相差 0.5 rad 时，就算分开。在第 4 步让全班表决：多数学生以为时间会变为一千倍。结尾可联系天气预报。

答案。第 1 步：轨迹完全相同。第 2 步：从 10° 释放，60 s 内不会分开。第 3 步：6.82 s。第 5 步：10.54 s。第 6 步：14.7 s，因为差距每 4 至 6 s 增大到 1000 倍。第 7 步：到处都有可能。第 8 步：在小角度处，那里能量太小，不足以翻转。</translation>
    </message>
    <message>
        <source>Twice the same</source>
        <translation>两次完全相同</translation>
    </message>
    <message>
        <source>This double pendulum stops after 10 s. Press Keep above the large graph, then restart (R) and play it again.</source>
        <translation>这个双摆在 10 s 后停止。按大图像上方的“保留”，然后重新开始 (R)，再播放一遍。</translation>
    </message>
    <message>
        <source>How does the second run compare?</source>
        <translation>第二次运行与第一次相比如何？</translation>
    </message>
    <message>
        <source>It is exactly the same</source>
        <translation>完全相同</translation>
    </message>
    <message>
        <source>It starts the same, then differs</source>
        <translation>开始相同，后来不同</translation>
    </message>
    <message>
        <source>It differs from the start</source>
        <translation>从一开始就不同</translation>
    </message>
    <message>
        <source>Look for any gap between the kept curve and the new one.</source>
        <translation>看看保留的曲线与新曲线之间有没有差距。</translation>
    </message>
    <message>
        <source>Nothing here is random. The same start always gives the same motion.</source>
        <translation>这里没有任何随机因素。相同的初始状态总是产生相同的运动。</translation>
    </message>
    <message>
        <source>A small swing</source>
        <translation>小幅摆动</translation>
    </message>
    <message>
        <source>B, in red, starts 0.001 rad from A: a millimetre at the first bob. Both start near 10°. The graph shows the gap between them.</source>
        <translation>红色的 B 与 A 的初始角度相差 0.001 rad，在第一个摆球处相当于一毫米。两者都从 10° 附近释放。图像显示它们的差距。</translation>
    </message>
    <message>
        <source>What does the gap do in 60 s?</source>
        <translation>在 60 s 内，差距会怎样？</translation>
    </message>
    <message>
        <source>It stays tiny</source>
        <translation>始终很小</translation>
    </message>
    <message>
        <source>It grows until they split</source>
        <translation>不断增大，直到两者分开</translation>
    </message>
    <message>
        <source>The scale is logarithmic. Look at the numbers on it.</source>
        <translation>这是对数坐标。看看坐标轴上的数。</translation>
    </message>
    <message>
        <source>In orderly motion, a small error stays small.</source>
        <translation>在有序的运动中，小误差始终很小。</translation>
    </message>
    <message>
        <source>A large swing</source>
        <translation>大幅摆动</translation>
    </message>
    <message>
        <source>The gap at the start is the same, but now both start from 120°.</source>
        <translation>初始差距不变，但现在两者都从 120° 释放。</translation>
    </message>
    <message>
        <source>When do A and B split?</source>
        <translation>A 和 B 何时分开？</translation>
    </message>
    <message>
        <source>The split is marked on the graph, where the gap reaches 0.5 rad.</source>
        <translation>图像上标出了分开的时刻，即差距达到 0.5 rad 的地方。</translation>
    </message>
    <message>
        <source>A millimetre has become a wholly different motion.</source>
        <translation>一毫米之差，变成了完全不同的运动。</translation>
    </message>
    <message>
        <source>Now B starts a thousand times closer to A: a thousandth of a millimetre.</source>
        <translation>现在 B 与 A 的初始差距缩小到千分之一：只有千分之一毫米。</translation>
    </message>
    <message>
        <source>How long will they stay together?</source>
        <translation>它们能保持一致多久？</translation>
    </message>
    <message>
        <source>A few seconds longer</source>
        <translation>多几秒钟</translation>
    </message>
    <message>
        <source>About a minute</source>
        <translation>约一分钟</translation>
    </message>
    <message>
        <source>About two hours</source>
        <translation>约两小时</translation>
    </message>
    <message>
        <source>A thousand times closer</source>
        <translation>差距缩小到千分之一</translation>
    </message>
    <message>
        <source>Watch the gap climb.</source>
        <translation>观察差距上升。</translation>
    </message>
    <message>
        <source>When do they split now?</source>
        <translation>现在它们何时分开？</translation>
    </message>
    <message>
        <source>Wait for the mark on the graph.</source>
        <translation>等图像上出现标记。</translation>
    </message>
    <message>
        <source>A start that is a thousand times better buys less than four seconds.</source>
        <translation>初始状态精确了一千倍，换来的时间还不到四秒。</translation>
    </message>
    <message>
        <source>Read the slope</source>
        <translation>读出斜率</translation>
    </message>
    <message>
        <source>On this scale, each step up multiplies the gap. So a straight climb means that it doubles in equal times. Suppose that B starts a thousand times closer yet again, at 10⁻⁹ rad.</source>
        <translation>在这种坐标下，每上升一格，差距就乘以一个相同的倍数。所以沿直线上升表示差距每经过相等的时间就增大一倍。假设 B 的初始差距再缩小到千分之一，即 10⁻⁹ rad。</translation>
    </message>
    <message>
        <source>When will they split?</source>
        <translation>它们将在何时分开？</translation>
    </message>
    <message>
        <source>At about 15 s</source>
        <translation>约 15 s 时</translation>
    </message>
    <message>
        <source>At about 2 minutes</source>
        <translation>约 2 分钟时</translation>
    </message>
    <message>
        <source>At about 3 hours</source>
        <translation>约 3 小时时</translation>
    </message>
    <message>
        <source>See how long the line takes to climb by a factor of 1000, and add that.</source>
        <translation>看看图线上升到 1000 倍要多长时间，再把这段时间加上。</translation>
    </message>
    <message>
        <source>Each factor of 1000 buys the same few seconds. To test it, let the twin start apart by 1e-9. The long-run rate of this growth is the Lyapunov exponent.</source>
        <translation>每精确 1000 倍，都只换来同样的几秒钟。要检验这一点，请把“孪生摆初始差距”设为 1e-9。这种增长的长期增长率就是李雅普诺夫指数。</translation>
    </message>
    <message>
        <source>A whole cloud</source>
        <translation>一整片摆云</translation>
    </message>
    <message>
        <source>Here are the tips of 20,000 pendulums, all started within a thousandth of a radian.</source>
        <translation>这是 20000 个摆的末端，它们的初始角度相差都不超过千分之一弧度。</translation>
    </message>
    <message>
        <source>After 15 s, where could the tip be?</source>
        <translation>15 s 后，末端可能在哪里？</translation>
    </message>
    <message>
        <source>Still in one place</source>
        <translation>仍聚在一处</translation>
    </message>
    <message>
        <source>Almost anywhere within reach</source>
        <translation>能到达的地方几乎都有可能</translation>
    </message>
    <message>
        <source>Wait for the cloud to burst.</source>
        <translation>等摆云散开。</translation>
    </message>
    <message>
        <source>The law is exact, yet the forecast is useless. The weather is like this too.</source>
        <translation>规律是精确的，预报却毫无用处。天气也是如此。</translation>
    </message>
    <message>
        <source>A map of all starts</source>
        <translation>所有初始状态的图</translation>
    </message>
    <message>
        <source>Each point of the map is one start, coloured by how soon a rod flips over. Tap a point to try it. Zoom in on an edge.</source>
        <translation>图上的每个点是一个初始状态，颜色表示摆杆多快会翻转。点击一个点试一试。放大一处边缘。</translation>
    </message>
    <message>
        <source>Where do the rods never flip?</source>
        <translation>在哪里摆杆永远不会翻转？</translation>
    </message>
    <message>
        <source>Near the corners</source>
        <translation>四个角附近</translation>
    </message>
    <message>
        <source>Around the middle</source>
        <translation>中心一带</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>没有这样的地方</translation>
    </message>
    <message>
        <source>The middle of the map is where both rods start hanging down.</source>
        <translation>图的中心对应两根摆杆起初都竖直下垂的状态。</translation>
    </message>
    <message>
        <source>Low starts lack the energy to flip. Outside that region, order and chaos are finely mixed.</source>
        <translation>起始位置低，能量就不足以翻转。在这个区域之外，有序与混沌细密地交织在一起。</translation>
    </message>
    <message>
        <source>Catch a simulation making errors, and learn which checks to believe.</source>
        <translation>找出模拟中的误差，学会判断哪些检验可信。</translation>
    </message>
    <message>
        <source>Aims: to see that a simulation takes finite steps, to test it by a conserved quantity and by halving the step, and to see that good energy does not prove a true path. About 20 minutes.

The accuracy guard is off throughout, so each method is the textbook one. The energy error is a share of the pendulum’s energy scale, and shows below the stage.

Answers. Step 2: Euler at 0.01 s multiplies the energy by 2.491 in 10 s. Step 3: RK4. Step 4: about 32 times; the path’s error falls 16 times. Step 5: in an hour RK4 loses 10 to 20 % of the energy scale, while GLRK4’s error stays under 2×10⁻⁴. Step 6: about 19 s. Step 7: what holds for all paths.</source>
        <translation>目标：认识到模拟是按有限的步长进行的，用守恒量和步长减半的方法检验模拟，并认识到能量准确不能证明轨迹真实。约 20 分钟。

精度保护全程关闭，所以每种方法都与教科书上的一样。能量误差以占摆的能量尺度的比例表示，显示在实验台下方。

答案。第 2 步：步长为 0.01 s 时，Euler 法在 10 s 内使能量变为 2.491 倍。第 3 步：RK4。第 4 步：减小为约 1/32；轨迹的误差减小为 1/16。第 5 步：一小时内，RK4 损失能量尺度的 10% 至 20%，而 GLRK4 的误差始终小于 2×10⁻⁴。第 6 步：约 19 s。第 7 步：对所有轨迹都成立的结果。</translation>
    </message>
    <message>
        <source>A computer moves a pendulum in small steps. Euler’s method, the simplest, assumes that nothing changes during a step. Here each step is 0.01 s, and there is no friction.</source>
        <translation>电脑一小步一小步地推算摆的运动。最简单的 Euler 法假设在一步之内什么都不变。这里每步为 0.01 s，且没有摩擦。</translation>
    </message>
    <message>
        <source>What will the energy do?</source>
        <translation>能量会怎样？</translation>
    </message>
    <message>
        <source>Stay the same</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Creep up</source>
        <translation>缓慢增大</translation>
    </message>
    <message>
        <source>Creep down</source>
        <translation>缓慢减小</translation>
    </message>
    <message>
        <source>Press Next to run it.</source>
        <translation>按“下一步”运行。</translation>
    </message>
    <message>
        <source>Euler’s method</source>
        <translation>Euler 法</translation>
    </message>
    <message>
        <source>The run stops at 10 s. It began with 1.313 J. Read the energy below the stage.</source>
        <translation>运行在 10 s 时停止。开始时能量为 1.313 J。读出实验台下方的能量。</translation>
    </message>
    <message>
        <source>By what factor has the energy grown?</source>
        <translation>能量变成了原来的多少倍？</translation>
    </message>
    <message>
        <source>Divide the energy at 10 s by 1.313 J.</source>
        <translation>用 10 s 时的能量除以 1.313 J。</translation>
    </message>
    <message>
        <source>A real pendulum cannot do this. Every step errs the same way, outwards.</source>
        <translation>真实的摆不可能这样。每一步的误差都朝同一个方向：向外。</translation>
    </message>
    <message>
        <source>A better method</source>
        <translation>更好的方法</translation>
    </message>
    <message>
        <source>A still uses Euler. B, in red, uses RK4, which samples the forces four times in each step.</source>
        <translation>A 仍用 Euler 法。红色的 B 用 RK4，它在每一步中计算四次受力。</translation>
    </message>
    <message>
        <source>Which keeps its energy better?</source>
        <translation>哪一种能更好地保持能量？</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>They are alike</source>
        <translation>两者一样</translation>
    </message>
    <message>
        <source>Look for the level line on the graph of the energy.</source>
        <translation>在能量图像上找那条水平线。</translation>
    </message>
    <message>
        <source>For four times the work, its error is millions of times smaller.</source>
        <translation>计算量变为四倍，误差却只有原来的几百万分之一。</translation>
    </message>
    <message>
        <source>Halve the step</source>
        <translation>步长减半</translation>
    </message>
    <message>
        <source>This is RK4 with a long step of 0.04 s. Note the energy error at 10 s. Then set the step to 0.02 s, restart (R) and play.</source>
        <translation>这是 RK4，步长较长，为 0.04 s。记下 10 s 时的能量误差。然后把步长设为 0.02 s，重新开始 (R) 并播放。</translation>
    </message>
    <message>
        <source>About how many times smaller is the error?</source>
        <translation>原来的误差大约是现在的多少倍？</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>32</source>
        <translation>32</translation>
    </message>
    <message>
        <source>Divide the first energy error by the second. Both are below the stage.</source>
        <translation>用第一个能量误差除以第二个。两者都显示在实验台下方。</translation>
    </message>
    <message>
        <source>Halving the step is the standard test: a result that hardly changes can be believed.</source>
        <translation>步长减半是标准的检验方法：结果几乎不变，就可以相信。</translation>
    </message>
    <message>
        <source>An hour in seconds</source>
        <translation>几秒看完一小时</translation>
    </message>
    <message>
        <source>A wild double pendulum runs for an hour, with steps of 0.02 s. A uses RK4. B uses GLRK4, which is built to respect the geometry of mechanics.</source>
        <translation>一个剧烈运动的双摆运行一小时，步长为 0.02 s。A 用 RK4。B 用 GLRK4，它是为保持力学的几何结构而设计的。</translation>
    </message>
    <message>
        <source>After the hour…</source>
        <translation>一小时后……</translation>
    </message>
    <message>
        <source>both have kept their energy</source>
        <translation>两者都保持了能量</translation>
    </message>
    <message>
        <source>RK4 has leaked energy</source>
        <translation>RK4 损失了能量</translation>
    </message>
    <message>
        <source>GLRK4 has leaked energy</source>
        <translation>GLRK4 损失了能量</translation>
    </message>
    <message>
        <source>A is the blue curve, and B the red.</source>
        <translation>蓝色曲线是 A，红色曲线是 B。</translation>
    </message>
    <message>
        <source>RK4’s small errors add up. GLRK4’s wobble, but cancel.</source>
        <translation>RK4 的小误差不断累积。GLRK4 的误差有波动，但相互抵消。</translation>
    </message>
    <message>
        <source>Good energy, wrong path</source>
        <translation>能量对了，轨迹错了</translation>
    </message>
    <message>
        <source>GLRK4 keeps this pendulum’s energy almost perfectly. A far finer run follows it unseen, and the timeline marks where the two part.</source>
        <translation>GLRK4 几乎完美地保持了这个摆的能量。一个精细得多的计算在后台跟随着它，时间轴上标出了两者分开的时刻。</translation>
    </message>
    <message>
        <source>Until when is the path on the screen the true one?</source>
        <translation>屏幕上的轨迹到何时为止是真实的？</translation>
    </message>
    <message>
        <source>Let it run for 25 s, then read the trust horizon below this text.</source>
        <translation>让它运行 25 s，再读出这段文字下方的可信时限。</translation>
    </message>
    <message>
        <source>After that the energy is still right, but the position is not. Chaos magnifies the computer’s errors too.</source>
        <translation>此后能量仍然正确，位置却不对了。混沌也会放大电脑的误差。</translation>
    </message>
    <message>
        <source>What can we trust?</source>
        <translation>什么是可信的？</translation>
    </message>
    <message>
        <source>Past the horizon, the screen shows a motion that this pendulum could make, though not from exactly this start.</source>
        <translation>过了可信时限，屏幕上显示的是这个摆可能做的一种运动，只是并非恰好从这个初始状态出发。</translation>
    </message>
    <message>
        <source>Which result of a long run is worth believing?</source>
        <translation>长时间运行的哪个结果值得相信？</translation>
    </message>
    <message>
        <source>Where the tip is at 60 s</source>
        <translation>60 s 时末端的位置</translation>
    </message>
    <message>
        <source>How fast nearby paths part, on average</source>
        <translation>相近轨迹分离的平均快慢</translation>
    </message>
    <message>
        <source>Which of them would survive a tiny change of the start?</source>
        <translation>初始状态有微小改变时，哪一个不受影响？</translation>
    </message>
    <message>
        <source>Averages survive when single paths do not. That is how climate can be forecast beyond the weather.</source>
        <translation>单条轨迹靠不住时，平均值仍然可靠。正因如此，气候可以比天气预测得更远。</translation>
    </message>
    <message>
        <source>Link displacement, velocity and acceleration, and find the period from a straight line.</source>
        <translation>把位移、速度和加速度联系起来，并由一条直线求出周期。</translation>
    </message>
    <message>
        <source>Aims: to read the three graphs of an oscillation together, to meet a = −ω²s as what makes a motion simple harmonic, and to get the period from ω. About 20 minutes.

Many pupils expect the acceleration to be greatest where the bob is fastest. All three quantities are along the arc, so the acceleration towards the pivot is not in them.

Answers. Step 2: at the ends. Step 3: a quarter of a period. Step 4: the slope is −9.8 per s²; at the end of a 5° swing it is −9.79. Step 5: 2π ÷ √9.8 = 2.007 s. Step 6: it doubles, to −19.6 per s². Step 7: it bends, since the pull goes with sin θ and not with θ.</source>
        <translation>目标：对照着读振动的三个图像，认识到 a = −ω²s 是简谐运动的判据，并由 ω 求出周期。约 20 分钟。

许多学生以为摆球最快的地方加速度最大。这三个量都是沿圆弧方向的，所以不包括指向悬点的加速度。

答案。第 2 步：在两端。第 3 步：四分之一个周期。第 4 步：斜率为 −9.8 s⁻²；在 5° 摆动的端点处为 −9.79。第 5 步：2π ÷ √9.8 = 2.007 s。第 6 步：加倍，变为 −19.6 s⁻²。第 7 步：直线变弯，因为回复力与 sin θ 成正比，而不是与 θ 成正比。</translation>
    </message>
    <message>
        <source>The displacement is how far the bob is from the middle, along its arc. To the right is positive. This bob is about to be let go.</source>
        <translation>位移表示摆球沿圆弧离开中间位置多远，向右为正。这个摆球即将被释放。</translation>
    </message>
    <message>
        <source>Where will its acceleration along the arc be largest?</source>
        <translation>它沿圆弧的加速度在哪里最大？</translation>
    </message>
    <message>
        <source>In the middle, where it is fastest</source>
        <translation>在中间，那里它最快</translation>
    </message>
    <message>
        <source>At the ends, where it stops</source>
        <translation>在两端，那里它停下</translation>
    </message>
    <message>
        <source>It is the same everywhere</source>
        <translation>处处相同</translation>
    </message>
    <message>
        <source>Three graphs</source>
        <translation>三个图像</translation>
    </message>
    <message>
        <source>The three graphs share one time axis. Tap a peak of the displacement, and look straight down at the other two.</source>
        <translation>三个图像共用一条时间轴。点击位移的一个峰，再看正下方的另外两个图像。</translation>
    </message>
    <message>
        <source>Where is the acceleration largest in size?</source>
        <translation>加速度的大小在哪里最大？</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>在中间</translation>
    </message>
    <message>
        <source>At the ends</source>
        <translation>在两端</translation>
    </message>
    <message>
        <source>Compare the times of the peaks in the top and bottom graphs.</source>
        <translation>比较最上面和最下面两个图像中峰出现的时刻。</translation>
    </message>
    <message>
        <source>There the weight pulls hardest along the arc. The acceleration always points back to the middle.</source>
        <translation>在那里，重力沿圆弧的分力最大。加速度总是指向中间位置。</translation>
    </message>
    <message>
        <source>Out of step</source>
        <translation>步调不同</translation>
    </message>
    <message>
        <source>Press Play if it has paused. Now compare the displacement with the velocity.</source>
        <translation>如果已暂停，请按“播放”。现在比较位移和速度。</translation>
    </message>
    <message>
        <source>How long before a peak of the displacement does the velocity peak?</source>
        <translation>速度的峰比位移的峰早多久出现？</translation>
    </message>
    <message>
        <source>No time at all</source>
        <translation>同时出现</translation>
    </message>
    <message>
        <source>A quarter of a period</source>
        <translation>四分之一个周期</translation>
    </message>
    <message>
        <source>Half a period</source>
        <translation>半个周期</translation>
    </message>
    <message>
        <source>The bob is fastest as it passes the middle. How much of a swing is left until it stops?</source>
        <translation>摆球经过中间位置时最快。从那时到它停下，还要经过一次全振动的几分之几？</translation>
    </message>
    <message>
        <source>And the acceleration peaks a quarter of a period before the velocity.</source>
        <translation>而加速度的峰又比速度的峰早四分之一个周期。</translation>
    </message>
    <message>
        <source>This graph has the acceleration against the displacement. A straight line that slopes down is the mark of simple harmonic motion. Tap it near one end, and divide the acceleration by the displacement.</source>
        <translation>这是加速度–位移图像。向下倾斜的直线是简谐运动的标志。点击它靠近一端的位置，用加速度除以位移。</translation>
    </message>
    <message>
        <source>What is the slope, per s²?</source>
        <translation>斜率是多少（单位为 s⁻²）？</translation>
    </message>
    <message>
        <source>Both values stand above the graph. One is negative, so the slope is too.</source>
        <translation>两个值都显示在图像上方。其中一个为负，所以斜率也为负。</translation>
    </message>
    <message>
        <source>It is −g/L. Its size is called ω², so a = −ω²s.</source>
        <translation>它等于 −g/L。它的绝对值记作 ω²，所以 a = −ω²s。</translation>
    </message>
    <message>
        <source>The period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>A simple harmonic motion has the period T = 2π ÷ ω. You can type a sum, such as 2*pi/sqrt(4). Then switch on the gate to check.</source>
        <translation>简谐运动的周期为 T = 2π ÷ ω。你可以输入算式，如 2*pi/sqrt(4)。然后开启光电门来核对。</translation>
    </message>
    <message>
        <source>What period does your slope give?</source>
        <translation>由你的斜率求得的周期是多少？</translation>
    </message>
    <message>
        <source>ω is the square root of 9.8.</source>
        <translation>ω 是 9.8 的平方根。</translation>
    </message>
    <message>
        <source>That is T = 2π√(L/g), found from a graph.</source>
        <translation>这就是 T = 2π√(L/g)，是从图像得出的。</translation>
    </message>
    <message>
        <source>A shorter pendulum</source>
        <translation>更短的摆</translation>
    </message>
    <message>
        <source>Press Keep above the graph. Then halve the length, to 0.5 m.</source>
        <translation>按图像上方的“保留”。然后把摆长减半，变为 0.5 m。</translation>
    </message>
    <message>
        <source>What happens to the slope?</source>
        <translation>斜率会怎样？</translation>
    </message>
    <message>
        <source>It halves</source>
        <translation>减半</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>The acceleration at the ends is as before. What about the displacement?</source>
        <translation>两端的加速度与原来相同。位移呢？</translation>
    </message>
    <message>
        <source>So ω is √2 times as large, and the period is shorter by that factor.</source>
        <translation>所以 ω 变为原来的 √2 倍，周期则按同样的比例缩短。</translation>
    </message>
    <message>
        <source>Where it ends</source>
        <translation>适用的限度</translation>
    </message>
    <message>
        <source>Raise the starting angle to 90°, and watch the line.</source>
        <translation>把初始角度增大到 90°，观察图线。</translation>
    </message>
    <message>
        <source>For a wide swing, the line…</source>
        <translation>大幅摆动时，图线……</translation>
    </message>
    <message>
        <source>stays straight</source>
        <translation>仍是直线</translation>
    </message>
    <message>
        <source>flattens towards its ends</source>
        <translation>越靠近两端越平缓</translation>
    </message>
    <message>
        <source>steepens towards its ends</source>
        <translation>越靠近两端越陡</translation>
    </message>
    <message>
        <source>Look at the far left and right of the graph.</source>
        <translation>看看图像的最左边和最右边。</translation>
    </message>
    <message>
        <source>The pull goes with sin θ, which falls behind θ. A wide swing is not simple harmonic, and takes longer.</source>
        <translation>回复力与 sin θ 成正比，而 sin θ 比 θ 增大得慢。大幅摆动不是简谐运动，周期也更长。</translation>
    </message>
    <message>
        <source>Push a pendulum at different frequencies, and see what damping does to its answer.</source>
        <translation>以不同的频率推动一个摆，看看阻尼如何影响它的响应。</translation>
    </message>
    <message>
        <source>Aims: to tell natural from driving frequency, to draw the resonance curve for three dampings, to meet the phase lag, and to name light, critical and heavy damping. About 30 minutes.

In step 3 the swing needs some 20 s to settle after each change: ask why the first swings are uneven. The drive is a torque of the same size at every frequency, so the peak moves a little to the left as the damping grows.

Answers. Step 1: 0.50 Hz. Step 3: 10.9° at 0.5 Hz, against 2.1° at 0.2 Hz and 0.6° at 1 Hz. Step 4: 0.494 Hz. Step 5: lower and broader. Step 6: 90°, a quarter of a cycle, whatever the damping. Step 7: critical. Step 8: Q = 6.3.</source>
        <translation>目标：区分固有频率与驱动频率，画出三种阻尼下的共振曲线，认识相位滞后，并说出欠阻尼、临界阻尼和过阻尼。约 30 分钟。

在第 3 步，每次更改后摆动约需 20 s 才能稳定：问问学生，为什么最初几次摆动不均匀？驱动力矩的大小在各个频率下都相同，所以阻尼增大时，峰会略向左移。

答案。第 1 步：0.50 Hz。第 3 步：0.5 Hz 时为 10.9°，而 0.2 Hz 时为 2.1°，1 Hz 时为 0.6°。第 4 步：0.494 Hz。第 5 步：更低、更宽。第 6 步：90°，即四分之一个周期，与阻尼大小无关。第 7 步：临界阻尼。第 8 步：Q = 6.3。</translation>
    </message>
    <message>
        <source>Its own frequency</source>
        <translation>固有频率</translation>
    </message>
    <message>
        <source>Let go, a pendulum swings at its natural frequency. The gate gives its period, and the frequency is 1 divided by that.</source>
        <translation>释放后，摆以它的固有频率摆动。光电门给出周期，1 除以周期就是频率。</translation>
    </message>
    <message>
        <source>What is its natural frequency?</source>
        <translation>它的固有频率是多少？</translation>
    </message>
    <message>
        <source>Wait for two whole swings, and divide 1 by the period.</source>
        <translation>等两次全振动完成，再用 1 除以周期。</translation>
    </message>
    <message>
        <source>About one swing in two seconds.</source>
        <translation>大约每两秒完成一次全振动。</translation>
    </message>
    <message>
        <source>Now it hangs at rest, and a motor will twist it gently to and fro. The twist is always as strong, but you choose how often it comes.</source>
        <translation>现在它静止悬挂着，电动机将轻轻地来回扭动它。扭动的强度始终不变，但频率由你选择。</translation>
    </message>
    <message>
        <source>Which frequency will make the widest swing?</source>
        <translation>哪个频率会使摆幅最大？</translation>
    </message>
    <message>
        <source>0.2 Hz: slow pushes</source>
        <translation>0.2 Hz：慢慢地推</translation>
    </message>
    <message>
        <source>0.5 Hz: its own frequency</source>
        <translation>0.5 Hz：它的固有频率</translation>
    </message>
    <message>
        <source>1 Hz: many pushes</source>
        <translation>1 Hz：频繁地推</translation>
    </message>
    <message>
        <source>Try all three</source>
        <translation>三个都试试</translation>
    </message>
    <message>
        <source>The arrow at the pivot is the twist. Wait until the swing is steady, and read its amplitude. Then try 1 Hz, and then 0.5 Hz.</source>
        <translation>悬点处的箭头表示驱动力矩。等摆动稳定后，读出振幅。然后试试 1 Hz，再试试 0.5 Hz。</translation>
    </message>
    <message>
        <source>What is the steady amplitude at 0.5 Hz?</source>
        <translation>0.5 Hz 时，稳定的振幅是多少？</translation>
    </message>
    <message>
        <source>Type 0.5 as the frequency, and wait until the amplitude stops changing.</source>
        <translation>在频率中输入 0.5，等到振幅不再变化。</translation>
    </message>
    <message>
        <source>In time with its own swing, every push adds energy. That is resonance.</source>
        <translation>与它自身的摆动合拍时，每次推动都会增加能量。这就是共振。</translation>
    </message>
    <message>
        <source>The whole curve</source>
        <translation>整条曲线</translation>
    </message>
    <message>
        <source>A sweep does that for 401 frequencies at once. Tap the curve anywhere, and the pendulum is driven at that frequency.</source>
        <translation>扫描一次就能测完 401 个频率。点击曲线上任意一处，摆就会以该频率被驱动。</translation>
    </message>
    <message>
        <source>At what frequency is the peak?</source>
        <translation>峰位于哪个频率？</translation>
    </message>
    <message>
        <source>The line above the curve gives it.</source>
        <translation>曲线上方的那行文字给出了答案。</translation>
    </message>
    <message>
        <source>With light damping the peak is very near the natural frequency.</source>
        <translation>阻尼较小时，峰非常接近固有频率。</translation>
    </message>
    <message>
        <source>More damping</source>
        <translation>增大阻尼</translation>
    </message>
    <message>
        <source>Press Keep above the curve, and set the damping to 1. Keep that curve too, and set it to 2.</source>
        <translation>按曲线上方的“保留”，把阻尼设为 1。把这条曲线也保留下来，再把阻尼设为 2。</translation>
    </message>
    <message>
        <source>With more damping, the peak is…</source>
        <translation>阻尼增大后，峰……</translation>
    </message>
    <message>
        <source>higher and sharper</source>
        <translation>更高、更尖</translation>
    </message>
    <message>
        <source>lower and broader</source>
        <translation>更低、更宽</translation>
    </message>
    <message>
        <source>just the same</source>
        <translation>完全不变</translation>
    </message>
    <message>
        <source>Compare the three curves. The key names each one’s damping.</source>
        <translation>比较三条曲线。图例标明了每条曲线的阻尼。</translation>
    </message>
    <message>
        <source>Damping takes out what the drive puts in. Far from the peak it hardly matters.</source>
        <translation>驱动输入的能量被阻尼消耗掉。远离峰的地方，阻尼几乎没有影响。</translation>
    </message>
    <message>
        <source>The swing comes a little after the twist. This curve shows by how much, with a whole cycle as 360°. The motor is now at the natural frequency. Read the lag, then tap the curve at a low frequency and at a high one, and watch the arrow and the bob.</source>
        <translation>摆动比驱动力矩稍有滞后。这条曲线表示滞后多少，一个完整的周期为 360°。电动机现在的频率等于固有频率。读出滞后量，然后分别点击曲线的低频处和高频处，观察箭头和摆球。</translation>
    </message>
    <message>
        <source>What is the lag at the natural frequency?</source>
        <translation>在固有频率下，滞后是多少？</translation>
    </message>
    <message>
        <source>Tap the curve just short of 0.5 Hz. Any curves that you kept cross there.</source>
        <translation>点击曲线上略低于 0.5 Hz 的位置。你保留的各条曲线都在那里相交。</translation>
    </message>
    <message>
        <source>A quarter of a cycle: the twist is strongest just as the bob passes the middle, and pushes the way that it is going.</source>
        <translation>四分之一个周期：摆球恰好经过中间位置时力矩最大，而且顺着它的运动方向推它。</translation>
    </message>
    <message>
        <source>Three kinds of damping</source>
        <translation>三种阻尼</translation>
    </message>
    <message>
        <source>The motor is off. A car’s springs must come back to rest quickly, and not bounce. Try each kind of damping.</source>
        <translation>电动机已关闭。汽车的弹簧必须迅速恢复静止，而不能来回振动。试试每种阻尼。</translation>
    </message>
    <message>
        <source>Which gets back soonest without passing the middle?</source>
        <translation>哪一种回得最快，又不越过中间位置？</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>欠阻尼</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>临界阻尼</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>过阻尼</translation>
    </message>
    <message>
        <source>Watch the graph after each tap.</source>
        <translation>每次点击后都观察图像。</translation>
    </message>
    <message>
        <source>Light damping overshoots, and heavy damping creeps.</source>
        <translation>欠阻尼会冲过头，过阻尼则回得很慢。</translation>
    </message>
    <message>
        <source>One number for it</source>
        <translation>用一个数来描述</translation>
    </message>
    <message>
        <source>The quality factor Q says how light the damping is. It is about the number of swings that you can see before they die away.</source>
        <translation>品质因数 Q 表示阻尼有多小。它大约等于摆动消失之前你能看到的全振动次数。</translation>
    </message>
    <message>
        <source>What is Q for this pendulum?</source>
        <translation>这个摆的 Q 是多少？</translation>
    </message>
    <message>
        <source>The meter on the stage gives it after two swings.</source>
        <translation>两次全振动后，实验台上的衰减计会给出它。</translation>
    </message>
    <message>
        <source>At resonance it swings Q times as wide as it does under very slow pushes.</source>
        <translation>共振时的摆幅是极缓慢推动时的 Q 倍。</translation>
    </message>
    <message>
        <source>The swinging metre rule</source>
        <translation>摆动的米尺</translation>
    </message>
    <message>
        <source>Swing a solid rule beside a bob on a string, and explain its period by its moment of inertia.</source>
        <translation>让一把实心的尺与细线上的摆球并排摆动，并用转动惯量解释它的周期。</translation>
    </message>
    <message>
        <source>Aims: to see that a solid body is not a bob at its centre of mass, to find its equivalent simple pendulum, and to use T = 2π√(I/Mgd). About 25 minutes. A real metre rule on a nail through its end hole gives nearly the same numbers.

In step 3 most pupils try 0.5 m first, where the centre of mass is. Let them. The point at two thirds is the centre of percussion, the sweet spot of a bat.

Answers. Step 2: 1.64 s. Step 3: 0.667 m. Step 4: no change. Step 5: 1.16 s. Step 6: 1.90 s, from I = 4ML²/3, a mass of 2M and d = 3L/4. Step 7: 2.01 s, that of a bob on a 1 m string.</source>
        <translation>目标：认识到刚体不能看作位于其质心的摆球，找出与它等效的单摆，并运用 T = 2π√(I/Mgd)。约 25 分钟。用钉子穿过真实米尺端部的孔把它挂起来，得到的数据几乎相同。

在第 3 步，多数学生会先试 0.5 m，即质心的位置。让他们去试。三分之二处的那个点是打击中心，也就是球棒的最佳击球点。

答案。第 2 步：1.64 s。第 3 步：0.667 m。第 4 步：不变。第 5 步：1.16 s。第 6 步：1.90 s，由 I = 4ML²/3、质量为 2M 和 d = 3L/4 得出。第 7 步：2.01 s，即 1 m 细线上摆球的周期。</translation>
    </message>
    <message>
        <source>A is a bob of 0.1 kg on a string of 1 m. B has no bob: it is a metre rule, just as heavy, which hangs from one end. Both start from 10°.</source>
        <translation>A 是挂在 1 m 细线上的 0.1 kg 的摆球。B 没有摆球：它是一把同样重的米尺，一端悬挂。两者都从 10° 释放。</translation>
    </message>
    <message>
        <source>The bob</source>
        <translation>摆球</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>米尺</translation>
    </message>
    <message>
        <source>Time them</source>
        <translation>测量周期</translation>
    </message>
    <message>
        <source>Each has a gate below it.</source>
        <translation>它们下方各有一个光电门。</translation>
    </message>
    <message>
        <source>What is the rule’s period?</source>
        <translation>米尺的周期是多少？</translation>
    </message>
    <message>
        <source>It stands below B, after one whole swing.</source>
        <translation>一次全振动后，它会显示在 B 的下方。</translation>
    </message>
    <message>
        <source>Most of the rule is nearer to the pivot than the bob is, so it swings faster.</source>
        <translation>米尺的大部分都比摆球更靠近悬点，所以它摆得更快。</translation>
    </message>
    <message>
        <source>Match it</source>
        <translation>让它们同步</translation>
    </message>
    <message>
        <source>Shorten the string until the bob keeps step with the rule. You can type a length.</source>
        <translation>缩短细线，直到摆球与米尺步调一致。你可以直接输入摆长。</translation>
    </message>
    <message>
        <source>How long is the string then?</source>
        <translation>这时细线有多长？</translation>
    </message>
    <message>
        <source>Half a metre, where the rule balances, is too short.</source>
        <translation>半米处是米尺的平衡点，但半米太短了。</translation>
    </message>
    <message>
        <source>Two thirds of the rule’s length. Its far end is the hardest part to swing, and counts for more.</source>
        <translation>是尺长的三分之二。尺的远端最难摆动，所起的作用也更大。</translation>
    </message>
    <message>
        <source>A heavier rule</source>
        <translation>更重的尺</translation>
    </message>
    <message>
        <source>Here is the rule alone, with no bob. Make it of steel: change the rod mass to 0.5 kg.</source>
        <translation>这里只有米尺，没有摆球。把它换成钢尺：把摆杆质量改为 0.5 kg。</translation>
    </message>
    <message>
        <source>What happens to the period?</source>
        <translation>周期会怎样？</translation>
    </message>
    <message>
        <source>It gets longer</source>
        <translation>变长</translation>
    </message>
    <message>
        <source>It gets shorter</source>
        <translation>变短</translation>
    </message>
    <message>
        <source>Wait for a whole swing, and read the gate again.</source>
        <translation>等一次全振动完成，再读一次光电门。</translation>
    </message>
    <message>
        <source>Its weight and its inertia grow together.</source>
        <translation>它的重力和惯性一同增大。</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>A body of mass M, whose centre of mass is d from the pivot, has T = 2π√(I/Mgd). For a rule the moment of inertia is I = ML²/3, and d = L/2. Work the next one out, and then test it.</source>
        <translation>质量为 M、质心到悬点的距离为 d 的物体，周期为 T = 2π√(I/Mgd)。对于尺，转动惯量 I = ML²/3，d = L/2。算出下面这道题，再检验一下。</translation>
    </message>
    <message>
        <source>What is the period of a half-metre rule?</source>
        <translation>半米长的尺，周期是多少？</translation>
    </message>
    <message>
        <source>The mass cancels, and leaves T = 2π√(2L/3g). You can type 2*pi*sqrt(…).</source>
        <translation>质量可以约去，得到 T = 2π√(2L/3g)。你可以输入 2*pi*sqrt(…)。</translation>
    </message>
    <message>
        <source>Half the length divides the period by √2, as it does for a string.</source>
        <translation>长度减半，周期变为原来的 1/√2，与细线上的摆球一样。</translation>
    </message>
    <message>
        <source>Add a lump</source>
        <translation>加一块黏土</translation>
    </message>
    <message>
        <source>A lump of clay as heavy as the rule is stuck to its tip, as a bob. It adds ML² to I, doubles the mass, and moves the centre of mass. Work out the period, and then switch on the gate.</source>
        <translation>把一块与尺同样重的黏土粘在尺的末端，当作摆球。它使 I 增加 ML²，使质量加倍，还使质心移动。算出周期，然后开启光电门。</translation>
    </message>
    <message>
        <source>What is the period now?</source>
        <translation>现在周期是多少？</translation>
    </message>
    <message>
        <source>I = 4ML²/3, the mass is 2M, and d = 3L/4.</source>
        <translation>I = 4ML²/3，质量为 2M，d = 3L/4。</translation>
    </message>
    <message>
        <source>It lies between that of the bare rule and that of the bob on a string.</source>
        <translation>它介于不加黏土的尺的周期与细线上摆球的周期之间。</translation>
    </message>
    <message>
        <source>More and more clay</source>
        <translation>黏土越来越多</translation>
    </message>
    <message>
        <source>This sweep times the rule with every lump from none to 2 kg. Tap the curve to try one.</source>
        <translation>这次扫描测量黏土质量从零到 2 kg 时尺的周期。点击曲线，试一试其中一种。</translation>
    </message>
    <message>
        <source>What period does it creep up to?</source>
        <translation>周期逐渐趋近于多少？</translation>
    </message>
    <message>
        <source>Beside a very heavy lump, the rule’s own mass does not matter. What is left?</source>
        <translation>与很重的黏土相比，尺自身的质量可以忽略。那么剩下的是什么？</translation>
    </message>
    <message>
        <source>That of a bob on a 1 m string. A simple pendulum is the limit of a real one.</source>
        <translation>就是 1 m 细线上摆球的周期。单摆是真实的摆的极限情形。</translation>
    </message>
    <message>
        <source>The road to chaos</source>
        <translation>通向混沌之路</translation>
    </message>
    <message>
        <source>Push one pendulum harder and harder, and follow its period doubling into chaos.</source>
        <translation>越来越用力地推动一个摆，看它经过倍周期分岔进入混沌。</translation>
    </message>
    <message>
        <source>Aims: to meet period doubling, to read a bifurcation diagram, to estimate Feigenbaum’s number, and to see a strange attractor. About 35 minutes.

The pendulum is that of Taylor’s Classical Mechanics, chapter 12, in other units: it is driven at two thirds of its natural frequency, with Q = 2. Its weight gives a torque of 10 N·m when it is level, so the drive’s torque is ten times Taylor’s γ. Close to a doubling the motion settles very slowly, and the very closest points are drawn as undecided.

Answers. Step 1: one. Step 2: two. Step 3: four; 10.826 N·m gives eight. Step 4: 10.664 N·m. Step 5: the next are at 10.793 and 10.821 N·m, which gives 4.6. Step 6: 0.34 per s. Step 7: they lie on folded streaks. Step 8: three.</source>
        <translation>目标：认识倍周期分岔，学会读分岔图，估算费根鲍姆常数，并观察奇异吸引子。约 35 分钟。

这个摆取自 Taylor 的《经典力学》第 12 章，只是单位不同：驱动频率为固有频率的三分之二，Q = 2。摆处于水平时，重力的力矩为 10 N·m，所以驱动力矩是 Taylor 书中 γ 的十倍。在分岔点附近，运动稳定得非常慢，最靠近的那些点画作“未确定”。

答案。第 1 步：一个。第 2 步：两个。第 3 步：四个；10.826 N·m 时为八个。第 4 步：10.664 N·m。第 5 步：接下来的两次在 10.793 和 10.821 N·m，由此得到 4.6。第 6 步：每秒 0.34。第 7 步：它们位于折叠的条纹上。第 8 步：三个。</translation>
    </message>
    <message>
        <source>A hard push</source>
        <translation>用力推动</translation>
    </message>
    <message>
        <source>This drive is strong enough to swing the pendulum over the top. Friction soon makes it forget its start. Wait until the phase plot shows one closed path.</source>
        <translation>这个驱动很强，足以使摆越过最高点。摩擦很快就使它“忘记”初始状态。等到相图上只显示一条闭合轨迹。</translation>
    </message>
    <message>
        <source>After how many cycles of the drive does it repeat?</source>
        <translation>经过几个驱动周期，运动重复一次？</translation>
    </message>
    <message>
        <source>One</source>
        <translation>一个</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>两个</translation>
    </message>
    <message>
        <source>It never does</source>
        <translation>永不重复</translation>
    </message>
    <message>
        <source>Watch the arrow at the pivot. Is the bob in the same place each time that it points farthest left?</source>
        <translation>观察悬点处的箭头。每当它指向最左边时，摆球都在同一位置吗？</translation>
    </message>
    <message>
        <source>It has the drive’s own period, as you would expect.</source>
        <translation>正如你所料，它的周期与驱动的周期相同。</translation>
    </message>
    <message>
        <source>A little harder</source>
        <translation>再用力一点</translation>
    </message>
    <message>
        <source>The torque is 2 % greater. This chart is like a strobe light: it has one dot for each cycle of the drive, once the motion has settled.</source>
        <translation>力矩增大了 2%。这个图表就像频闪灯：运动稳定后，每个驱动周期记下一个点。</translation>
    </message>
    <message>
        <source>After how many cycles does it repeat now?</source>
        <translation>现在经过几个周期才重复一次？</translation>
    </message>
    <message>
        <source>Count the dots.</source>
        <translation>数一数有几个点。</translation>
    </message>
    <message>
        <source>Every other swing is different. The period has doubled, though the drive’s has not.</source>
        <translation>两种不同的摆动交替出现。周期加倍了，而驱动的周期并没有变。</translation>
    </message>
    <message>
        <source>Harder still</source>
        <translation>更加用力</translation>
    </message>
    <message>
        <source>Type a torque of 10.81 N·m, and zoom in on the dots. Then try 10.826 N·m.</source>
        <translation>输入力矩 10.81 N·m，放大这些点。然后试试 10.826 N·m。</translation>
    </message>
    <message>
        <source>How many cycles make one repeat at 10.81 N·m?</source>
        <translation>力矩为 10.81 N·m 时，几个周期重复一次？</translation>
    </message>
    <message>
        <source>Each of the two dots has split.</source>
        <translation>两个点都各自分裂了。</translation>
    </message>
    <message>
        <source>It has doubled again, after a far smaller change.</source>
        <translation>周期又加倍了，而这次力矩的变化小得多。</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>一图看全</translation>
    </message>
    <message>
        <source>A bifurcation diagram has the strobed angles for every torque. Tap it to put a torque on the stage, and zoom in to see more.</source>
        <translation>分岔图包含每个力矩下的频闪角度。点击它可把一个力矩用到实验台上，放大可看到更多细节。</translation>
    </message>
    <message>
        <source>At what torque does one branch first split in two?</source>
        <translation>力矩为多少时，一个分支第一次分成两个？</translation>
    </message>
    <message>
        <source>Tap the fork, and read the torque above the chart.</source>
        <translation>点击分岔处，在图表上方读出力矩。</translation>
    </message>
    <message>
        <source>Write that down, for the next step.</source>
        <translation>把它记下来，下一步要用。</translation>
    </message>
    <message>
        <source>Feigenbaum’s number</source>
        <translation>费根鲍姆常数</translation>
    </message>
    <message>
        <source>Find the torques at which two branches become four, and four become eight. Divide the gap between the first two doublings by the gap between the second and third.</source>
        <translation>找出两个分支变为四个、四个变为八个时的力矩。用前两次分岔的间隔除以第二次与第三次分岔的间隔。</translation>
    </message>
    <message>
        <source>What is the ratio?</source>
        <translation>比值是多少？</translation>
    </message>
    <message>
        <source>They are near 10.79 and 10.82 N·m. Zoom in for a third decimal.</source>
        <translation>它们在 10.79 和 10.82 N·m 附近。放大后读出第三位小数。</translation>
    </message>
    <message>
        <source>It tends to 4.669, in dripping taps and circuits too. The gaps shrink so fast that there are infinitely many before 10.83 N·m.</source>
        <translation>这个比值趋于 4.669，在滴水的水龙头和电路中也是如此。间隔缩小得极快，在 10.83 N·m 之前就有无穷多个。</translation>
    </message>
    <message>
        <source>Beyond the doublings</source>
        <translation>倍周期分岔之后</translation>
    </message>
    <message>
        <source>At 11.05 N·m the motion never repeats. The Lyapunov exponent says how fast two almost equal starts move apart.</source>
        <translation>力矩为 11.05 N·m 时，运动永不重复。李雅普诺夫指数表示两个几乎相同的初始状态分离得有多快。</translation>
    </message>
    <message>
        <source>What is the exponent, per second?</source>
        <translation>指数是每秒多少？</translation>
    </message>
    <message>
        <source>Wait until the number is steady.</source>
        <translation>等数值稳定下来。</translation>
    </message>
    <message>
        <source>Above zero is chaos. Any error in the start doubles about once in each cycle.</source>
        <translation>大于零即为混沌。初始状态的任何误差大约每个周期都增大一倍。</translation>
    </message>
    <message>
        <source>A strange attractor</source>
        <translation>奇异吸引子</translation>
    </message>
    <message>
        <source>With less friction and more torque, here are 32,000 strobes of a chaotic motion. Zoom in on them.</source>
        <translation>减小摩擦、增大力矩后，这里是一段混沌运动的 32000 个频闪点。放大看看。</translation>
    </message>
    <message>
        <source>The dots…</source>
        <translation>这些点……</translation>
    </message>
    <message>
        <source>fill the chart evenly</source>
        <translation>均匀地布满图表</translation>
    </message>
    <message>
        <source>lie on folded streaks</source>
        <translation>位于折叠的条纹上</translation>
    </message>
    <message>
        <source>come back to a few places</source>
        <translation>反复落在少数几处</translation>
    </message>
    <message>
        <source>Look at how much of the chart stays empty.</source>
        <translation>看看图表中有多大部分始终是空的。</translation>
    </message>
    <message>
        <source>Nobody can say where the next dot will fall, but it will be on this pattern.</source>
        <translation>没有人能说出下一个点会落在哪里，但它一定在这个图案上。</translation>
    </message>
    <message>
        <source>Order again</source>
        <translation>重归有序</translation>
    </message>
    <message>
        <source>More torque does not always mean more chaos. This diagram goes on past the first one. Find the gap in the chaos near 11.3 N·m, and tap it.</source>
        <translation>力矩更大，并不总是意味着更混沌。这张分岔图比第一张延伸得更远。在 11.3 N·m 附近找到混沌中的空隙，并点击它。</translation>
    </message>
    <message>
        <source>After how many cycles does it repeat there?</source>
        <translation>在那里，经过几个周期重复一次？</translation>
    </message>
    <message>
        <source>The line above the chart gives the period at the torque that you tap.</source>
        <translation>图表上方的那行文字给出了你所点击的力矩对应的周期。</translation>
    </message>
    <message>
        <source>Such windows of order lie all through the chaos, and each ends in doublings of its own.</source>
        <translation>这样的有序窗口遍布于混沌之中，每个窗口都以自己的倍周期分岔结束。</translation>
    </message>
    <message>
        <source>Match a filmed pendulum</source>
        <translation>匹配视频中的摆</translation>
    </message>
    <message>
        <source>Lay the model over readings, by hand and by a fit, and then film your own.</source>
        <translation>先手动、再用拟合，使模型与读数重合，然后拍摄你自己的摆。</translation>
    </message>
    <message>
        <source>Aims: to test a model against readings, to read residuals, and to see what a fit can and cannot tell. About 25 minutes, and as long again to film.

The readings here are simulated, and are of no real pendulum: 0.64 m, g = 9.8 m/s², air drag and a little damping, 30 frames a second, and a scatter of 0.3°.

Answers. Step 1: shorter. Step 2: 0.64 m. Step 3: friction. Step 4: scatter. Step 5: only g ÷ L. Step 6: 9.8 m/s², within about 0.02.

For the last step each group needs a bob on a thread, a ruler and a phone that stands still. Opening their clip takes the place of the simulated readings.</source>
        <translation>目标：用读数检验模型，学会看残差，并了解拟合能告诉我们什么、不能告诉我们什么。约 25 分钟，拍摄还需同样长的时间。

这里的读数是模拟的，并非来自真实的摆：摆长 0.64 m，g = 9.8 m/s²，有空气阻力和少量阻尼，每秒 30 帧，离散度为 0.3°。

答案。第 1 步：更短。第 2 步：0.64 m。第 3 步：摩擦。第 4 步：无规律的散点。第 5 步：只有 g ÷ L。第 6 步：9.8 m/s²，误差约在 0.02 以内。

最后一步，每个小组需要一个系在细线上的摆球、一把刻度尺和一部能放稳的手机。打开他们的视频后，模拟读数就会被替换。</translation>
    </message>
    <message>
        <source>Two pendulums</source>
        <translation>两个摆</translation>
    </message>
    <message>
        <source>The ring follows 15 s of readings, such as a phone’s video gives. These ones are simulated. The solid bob is your model.</source>
        <translation>圆环按照 15 s 的读数运动，这些读数就像从手机视频中得到的那样，不过是模拟的。实心摆球是你的模型。</translation>
    </message>
    <message>
        <source>Compared with the model, the ring’s pendulum is…</source>
        <translation>与模型相比，圆环所代表的摆……</translation>
    </message>
    <message>
        <source>shorter</source>
        <translation>更短</translation>
    </message>
    <message>
        <source>longer</source>
        <translation>更长</translation>
    </message>
    <message>
        <source>Which of them swings faster?</source>
        <translation>哪一个摆得更快？</translation>
    </message>
    <message>
        <source>It is drawn as long as the model, so that you can compare their angles.</source>
        <translation>它被画得与模型一样长，便于你比较两者的角度。</translation>
    </message>
    <message>
        <source>Match it by hand</source>
        <translation>手动匹配</translation>
    </message>
    <message>
        <source>Change the length until the line runs through the points. The small graph shows the residuals: each reading less the model. Make the typical miss as small as you can.</source>
        <translation>改变摆长，直到曲线穿过这些点。小图像显示残差：每个读数减去模型值。使典型偏差尽可能小。</translation>
    </message>
    <message>
        <source>Which length fits best?</source>
        <translation>哪个摆长最吻合？</translation>
    </message>
    <message>
        <source>If the model falls behind, shorten it. You can type a length.</source>
        <translation>如果模型落后了，就把它缩短。你可以直接输入摆长。</translation>
    </message>
    <message>
        <source>A small error in the period adds up, swing after swing.</source>
        <translation>周期的微小误差会随着一次次摆动累积起来。</translation>
    </message>
    <message>
        <source>What is left?</source>
        <translation>还剩下什么？</translation>
    </message>
    <message>
        <source>With the best length, the residuals still grow from swing to swing.</source>
        <translation>即使用了最佳摆长，残差仍随着一次次摆动而增大。</translation>
    </message>
    <message>
        <source>What does the model lack?</source>
        <translation>模型缺少什么？</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>Stronger gravity</source>
        <translation>更强的重力</translation>
    </message>
    <message>
        <source>Compare the heights of the last peaks.</source>
        <translation>比较最后几个峰的高度。</translation>
    </message>
    <message>
        <source>Try a little damping.</source>
        <translation>试着加一点阻尼。</translation>
    </message>
    <message>
        <source>Let the computer fit it</source>
        <translation>让电脑来拟合</translation>
    </message>
    <message>
        <source>Press Fit. It varies the length, the start and three kinds of friction, until the residuals are as small as they can be.</source>
        <translation>按“拟合”。它会调整摆长、初始状态和三种摩擦，直到残差尽可能小。</translation>
    </message>
    <message>
        <source>What do the residuals look like now?</source>
        <translation>现在残差是什么样子？</translation>
    </message>
    <message>
        <source>A wave</source>
        <translation>呈波浪形</translation>
    </message>
    <message>
        <source>Scatter with no pattern</source>
        <translation>没有规律的散点</translation>
    </message>
    <message>
        <source>Exactly zero</source>
        <translation>恰好为零</translation>
    </message>
    <message>
        <source>Look at the residuals after the fit.</source>
        <translation>看看拟合后的残差。</translation>
    </message>
    <message>
        <source>Only the noise of the readings is left, so the model is good enough for them.</source>
        <translation>只剩下读数的噪声，所以对这些读数来说，模型已经足够好了。</translation>
    </message>
    <message>
        <source>What can it tell?</source>
        <translation>它能告诉我们什么？</translation>
    </message>
    <message>
        <source>Double both the length and gravity, and watch the graphs.</source>
        <translation>把摆长和重力加速度都加倍，观察图像。</translation>
    </message>
    <message>
        <source>The swings alone tell…</source>
        <translation>仅凭摆动，可以得知……</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>g</source>
        <translation>g</translation>
    </message>
    <message>
        <source>only g ÷ L</source>
        <translation>只有 g ÷ L</translation>
    </message>
    <message>
        <source>Did the period change?</source>
        <translation>周期变了吗？</translation>
    </message>
    <message>
        <source>So one of the two must be measured in another way.</source>
        <translation>所以两者之一必须用别的方法测量。</translation>
    </message>
    <message>
        <source>A ruler gives 0.640 m from the pivot to the middle of the bob. Type that below, and fit again.</source>
        <translation>用刻度尺量得悬点到摆球中心的距离为 0.640 m。在下方输入这个值，再拟合一次。</translation>
    </message>
    <message>
        <source>What is g?</source>
        <translation>g 是多少？</translation>
    </message>
    <message>
        <source>Type the length above the Fit button.</source>
        <translation>在“拟合”按钮上方输入摆长。</translation>
    </message>
    <message>
        <source>Most of its uncertainty is the ruler’s.</source>
        <translation>它的不确定度主要来自刻度尺。</translation>
    </message>
    <message>
        <source>Film your own</source>
        <translation>自己拍摄</translation>
    </message>
    <message>
        <source>Stand a phone square to the swing, with the whole swing in view. Film ten swings, and measure the length. Then open the video, tap the bob, type the length and fit. Add each clip to the notebook: five lengths give T² against L.</source>
        <translation>把手机正对摆动平面放稳，使整个摆动都在画面内。拍摄 10 次全振动，并量出摆长。然后打开视频，点击摆球，输入摆长并拟合。把每段视频的结果添加到记录本：五种摆长就能作出 T²–L 图像。</translation>
    </message>
    <message>
        <source>Find k from a bouncing mass</source>
        <translation>用弹簧振子测定 k</translation>
    </message>
    <message>
        <source>Time a mass on an unknown spring, and get its stiffness from the graph of T² against m.</source>
        <translation>测量未知弹簧上物体的振动周期，由 T²–m 图像求出劲度系数。</translation>
    </message>
    <message>
        <source>Aims: to find what the period of a mass on a spring depends on, to get k from a straight line, and to explain why that line misses the origin. About 35 minutes.

Give each group its own code. The code decides the spring, with k between 15 and 45 N/m. To print a key, choose Menu, Edit the assignment, type the codes and choose Save key.

The spring’s own mass is 0.15 kg, so the line meets the mass axis at −0.05 kg. The gate reads to 0.001 s, and scatters by 0.002 s.

Answers. Step 3: it stays the same. Step 5: T² against m. Step 6: k = 4π² ÷ slope, accepted within 3 %. Step 7: the spring has to move its own mass too. Step 8: the same period, since g only moves the place of rest.</source>
        <translation>目标：探究弹簧振子的周期与什么有关，由直线求出 k，并解释这条直线为什么不过原点。约 35 分钟。

给每个小组一个自己的代码。代码决定所用的弹簧，k 在 15 至 45 N/m 之间。要打印答案，请选择“菜单”“编辑作业”，输入各代码，再选择“保存答案”。

弹簧自身的质量为 0.15 kg，所以直线与质量轴交于 −0.05 kg。光电门的分辨力为 0.001 s，离散度为 0.002 s。

答案。第 3 步：保持不变。第 5 步：T²–m 图像。第 6 步：k = 4π² ÷ 斜率，误差在 3% 以内即算正确。第 7 步：弹簧还要带动自身的质量。第 8 步：周期相同，因为 g 只改变平衡位置。</translation>
    </message>
    <message>
        <source>An unknown spring</source>
        <translation>未知的弹簧</translation>
    </message>
    <message>
        <source>The stiffness k of this spring is not known. You will find it with a gate and some masses. Type your group’s code: each group gets a different spring.</source>
        <translation>这根弹簧的劲度系数 k 是未知的。你将用光电门和几个不同质量的物体把它测出来。输入你的小组代码：每个小组得到的弹簧都不同。</translation>
    </message>
    <message>
        <source>The gate times each bounce as the mass passes the dashed line.</source>
        <translation>物体经过虚线时，光电门为每次振动计时。</translation>
    </message>
    <message>
        <source>With a larger mass, the period will be…</source>
        <translation>质量增大后，周期将……</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>You will soon see.</source>
        <translation>你很快就会看到。</translation>
    </message>
    <message>
        <source>Pull it farther</source>
        <translation>拉得更远</translation>
    </message>
    <message>
        <source>Note the period. Then set the starting stretch to 0.2 m, and read the gate again.</source>
        <translation>记下周期。然后把初始伸长量设为 0.2 m，再读一次光电门。</translation>
    </message>
    <message>
        <source>With twice the amplitude, the period…</source>
        <translation>振幅变为两倍时，周期……</translation>
    </message>
    <message>
        <source>doubles</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>halves</source>
        <translation>减半</translation>
    </message>
    <message>
        <source>stays the same</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Readings of one period differ by a few thousandths of a second.</source>
        <translation>同一个周期的各次读数会相差千分之几秒。</translation>
    </message>
    <message>
        <source>It has twice as far to go, and the spring pulls twice as hard.</source>
        <translation>它要走的路程变为两倍，而弹簧提供的回复力也变为两倍。</translation>
    </message>
    <message>
        <source>Time five masses</source>
        <translation>测量五种质量</translation>
    </message>
    <message>
        <source>Set the mass to 0.2, 0.4, 0.6, 0.8 and 1 kg in turn. Each time wait for the gate, and press Record (M).</source>
        <translation>把质量依次设为 0.2、0.4、0.6、0.8 和 1 kg。每次都等光电门测出结果，再按“记录”(M)。</translation>
    </message>
    <message>
        <source>Theory says that T = 2π√(m/k), so your points lie on a curve.</source>
        <translation>理论给出 T = 2π√(m/k)，所以你的数据点位于一条曲线上。</translation>
    </message>
    <message>
        <source>T against m²</source>
        <translation>T–m² 图像</translation>
    </message>
    <message>
        <source>T² against m</source>
        <translation>T²–m 图像</translation>
    </message>
    <message>
        <source>T against 1/m</source>
        <translation>T–1/m 图像</translation>
    </message>
    <message>
        <source>T² = (4π²/k) × m, so the slope is 4π²/k.</source>
        <translation>T² = (4π²/k) × m，所以斜率为 4π²/k。</translation>
    </message>
    <message>
        <source>Here is T² against m, with the best line through your points. Read its slope.</source>
        <translation>这是 T²–m 图像，以及通过你的数据点的最佳直线。读出它的斜率。</translation>
    </message>
    <message>
        <source>What is the stiffness k?</source>
        <translation>劲度系数 k 是多少？</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope. You can type 4*pi^2/ and then the slope.</source>
        <translation>用 4π² 除以斜率。你可以输入 4*pi^2/，再接着输入斜率。</translation>
    </message>
    <message>
        <source>The slope uses all your trials at once.</source>
        <translation>斜率同时用到了你的全部试验。</translation>
    </message>
    <message>
        <source>It misses the origin</source>
        <translation>直线不过原点</translation>
    </message>
    <message>
        <source>Look at the intercept. With no mass on it at all, the spring would still have a period.</source>
        <translation>看看截距。即使完全不挂物体，弹簧仍然有周期。</translation>
    </message>
    <message>
        <source>Why is that?</source>
        <translation>这是为什么？</translation>
    </message>
    <message>
        <source>The gate is slow</source>
        <translation>光电门反应慢</translation>
    </message>
    <message>
        <source>The spring has to move its own mass too</source>
        <translation>弹簧还要带动自身的质量</translation>
    </message>
    <message>
        <source>Gravity stretches the spring</source>
        <translation>重力把弹簧拉长了</translation>
    </message>
    <message>
        <source>Would the effect be there for a spring that weighed nothing?</source>
        <translation>如果弹簧没有质量，还会有这种现象吗？</translation>
    </message>
    <message>
        <source>A third of the spring’s mass counts. That moves the line, and leaves its slope alone.</source>
        <translation>弹簧质量的三分之一要计算在内。这使直线平移，但不改变斜率。</translation>
    </message>
    <message>
        <source>Reveal the true value. In your conclusion, give your k, and say how well it agrees. Then hand in.</source>
        <translation>揭晓真实值。在结论中写出你测得的 k，并说明它与真实值相符的程度。然后提交。</translation>
    </message>
    <message>
        <source>On the Moon, this mass on this spring would have…</source>
        <translation>在月球上，同一物体挂在这根弹簧上，它的……</translation>
    </message>
    <message>
        <source>a longer period</source>
        <translation>周期更长</translation>
    </message>
    <message>
        <source>a shorter period</source>
        <translation>周期更短</translation>
    </message>
    <message>
        <source>the same period</source>
        <translation>周期不变</translation>
    </message>
    <message>
        <source>Is g in the formula?</source>
        <translation>公式中有 g 吗？</translation>
    </message>
    <message>
        <source>It would hang higher, and bounce just as fast. Astronauts are weighed in this way.</source>
        <translation>它悬挂的位置会更高，但振动得一样快。航天员就是用这种方法测质量的。</translation>
    </message>
    <message>
        <source>Beats and normal modes</source>
        <translation>拍与简正模式</translation>
    </message>
    <message>
        <source>Watch two coupled pendulums trade their swing, and predict the beat from their two modes.</source>
        <translation>观察两个耦合摆交换摆动，并由它们的两种模式预测拍。</translation>
    </message>
    <message>
        <source>Aims: to see energy pass between coupled oscillators, to find the two normal modes, and to explain beats as their sum. About 25 minutes.

Both pendulums are 1 m long, with bobs of 1 kg. A spring of 6 N/m joins them half-way down. Two strings tied to a slack line do much the same on a bench.

Answers. Step 2: 14 s. Step 3: 2.01 s. Step 4: 1.76 s. Step 5: the spring adds to the restoring force. Step 6: 0.071 Hz, which is 1 ÷ 14 s. Step 7: about twice as long, 27 s.</source>
        <translation>目标：观察能量在耦合振子之间传递，找出两种简正模式，并用它们的叠加解释拍。约 25 分钟。

两个摆的摆长都是 1 m，摆球都是 1 kg。一根 6 N/m 的弹簧在摆长的中点处连接它们。在实验桌上，把两根摆线系在一根松弛的横线上，效果大致相同。

答案。第 2 步：14 s。第 3 步：2.01 s。第 4 步：1.76 s。第 5 步：弹簧增大了回复力。第 6 步：0.071 Hz，即 1 ÷ 14 s。第 7 步：约为原来的两倍，即 27 s。</translation>
    </message>
    <message>
        <source>A and B are alike, and a light spring joins them. A is pulled aside, and B hangs at rest. There is no friction.</source>
        <translation>A 和 B 完全相同，由一根轻弹簧相连。A 被拉到一侧，B 静止悬挂。没有摩擦。</translation>
    </message>
    <message>
        <source>What will happen?</source>
        <translation>会发生什么？</translation>
    </message>
    <message>
        <source>A swings, and B stays still</source>
        <translation>A 摆动，B 保持静止</translation>
    </message>
    <message>
        <source>They end up sharing the swing equally</source>
        <translation>最终两者平分摆动</translation>
    </message>
    <message>
        <source>The swing goes over to B, and comes back</source>
        <translation>摆动传给 B，再传回来</translation>
    </message>
    <message>
        <source>Watch the graph. The swing of A dies away as that of B grows, and then it returns. Tap the graph to read a time.</source>
        <translation>观察图像。A 的摆动逐渐消失，B 的摆动逐渐增大，然后又传回来。点击图像可读出时刻。</translation>
    </message>
    <message>
        <source>How long does it take until A has its whole swing back?</source>
        <translation>经过多长时间，A 才完全恢复原来的摆幅？</translation>
    </message>
    <message>
        <source>Look for the first time after the start at which B is at rest again.</source>
        <translation>找出开始之后 B 第一次重新静止的时刻。</translation>
    </message>
    <message>
        <source>That is one beat. The energy has gone to B and back.</source>
        <translation>这就是一拍。能量传给了 B，又传了回来。</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>同相</translation>
    </message>
    <message>
        <source>Now both start from the same side. Nothing is handed over, and the motion has one frequency. That is a normal mode.</source>
        <translation>现在两个摆从同一侧释放。它们之间没有能量传递，运动只有一个频率。这就是一种简正模式。</translation>
    </message>
    <message>
        <source>What is the period of this mode?</source>
        <translation>这种模式的周期是多少？</translation>
    </message>
    <message>
        <source>The gates give it after three swings.</source>
        <translation>三次全振动后，光电门会给出结果。</translation>
    </message>
    <message>
        <source>That of a lone pendulum, since the spring never stretches.</source>
        <translation>与单独一个摆的周期相同，因为弹簧始终不伸缩。</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>反相</translation>
    </message>
    <message>
        <source>In the other mode they start from opposite sides.</source>
        <translation>在另一种模式中，它们从相反的两侧释放。</translation>
    </message>
    <message>
        <source>It is the quicker of the two.</source>
        <translation>它是两种模式中较快的一种。</translation>
    </message>
    <message>
        <source>Why quicker?</source>
        <translation>为什么更快？</translation>
    </message>
    <message>
        <source>Tap each mode, and watch the spring.</source>
        <translation>点击每种模式，观察弹簧。</translation>
    </message>
    <message>
        <source>The opposite mode is quicker because…</source>
        <translation>反相模式更快，是因为……</translation>
    </message>
    <message>
        <source>the bobs have less far to go</source>
        <translation>摆球要走的路程更短</translation>
    </message>
    <message>
        <source>the spring adds to the force that pulls them back</source>
        <translation>弹簧增大了把它们拉回的力</translation>
    </message>
    <message>
        <source>the spring makes them lighter</source>
        <translation>弹簧使它们变轻了</translation>
    </message>
    <message>
        <source>When they are far apart, which way does the spring pull?</source>
        <translation>它们相距较远时，弹簧朝哪个方向拉？</translation>
    </message>
    <message>
        <source>A larger restoring force on the same mass gives a higher frequency.</source>
        <translation>质量相同时，回复力越大，频率越高。</translation>
    </message>
    <message>
        <source>Add the two</source>
        <translation>把两者叠加</translation>
    </message>
    <message>
        <source>Starting A alone is starting both modes at once: they add up for A, and cancel for B. They then drift out of step, and back. Work out each mode’s frequency from its period.</source>
        <translation>只让 A 摆动，相当于同时启动两种模式：它们在 A 处相加，在 B 处抵消。随后两者的步调逐渐错开，又逐渐恢复一致。由每种模式的周期算出它的频率。</translation>
    </message>
    <message>
        <source>What is the difference of the two frequencies?</source>
        <translation>两个频率之差是多少？</translation>
    </message>
    <message>
        <source>The periods were 2.01 s and 1.76 s, and f = 1/T.</source>
        <translation>两个周期分别是 2.01 s 和 1.76 s，而 f = 1/T。</translation>
    </message>
    <message>
        <source>1 divided by that is 14 s, which is the beat that you timed.</source>
        <translation>1 除以这个差等于 14 s，正是你测得的拍的周期。</translation>
    </message>
    <message>
        <source>A weaker spring</source>
        <translation>更软的弹簧</translation>
    </message>
    <message>
        <source>Halve the coupling, to 3 N/m.</source>
        <translation>把耦合强度减半，变为 3 N/m。</translation>
    </message>
    <message>
        <source>Each beat now takes…</source>
        <translation>现在每一拍的时间……</translation>
    </message>
    <message>
        <source>about half as long</source>
        <translation>约为原来的一半</translation>
    </message>
    <message>
        <source>just as long</source>
        <translation>与原来相同</translation>
    </message>
    <message>
        <source>about twice as long</source>
        <translation>约为原来的两倍</translation>
    </message>
    <message>
        <source>Time it as before.</source>
        <translation>像刚才那样测量。</translation>
    </message>
    <message>
        <source>The two frequencies are closer, so they take longer to drift apart.</source>
        <translation>两个频率更接近了，所以步调错开所需的时间更长。</translation>
    </message>
    <message>
        <source>Move the pivot along a metre rule, find its least period, and get g from a straight line.</source>
        <translation>沿米尺移动悬点，找出最小周期，并由一条直线求出 g。</translation>
    </message>
    <message>
        <source>Aims: to draw T against h for a rigid body, to find its minimum, and to get g and the radius of gyration from T²h against h². About 40 minutes. A metre rule with holes drilled along it gives nearly the same numbers.

The swing is 3°, and h is how far the centre of mass is below the pivot.

Answers. Step 2: 1.57 s. Step 3: it falls, and then rises. Step 4: 0.289 m, where the period is 1.525 s. Step 5: 0.208 m, since the two values of h multiply to K². Step 6: 9.8 m/s², from a slope of 4.03 s²/m. Step 7: it stays as it is put.</source>
        <translation>目标：画出刚体的 T–h 图像，找出其最小值，并由 T²h–h² 图像求出 g 和回转半径。约 40 分钟。用沿尺身钻了孔的米尺，得到的数据几乎相同。

摆角为 3°，h 是质心在悬点下方的距离。

答案。第 2 步：1.57 s。第 3 步：先减小，后增大。第 4 步：0.289 m，此时周期为 1.525 s。第 5 步：0.208 m，因为两个 h 值的乘积等于 K²。第 6 步：9.8 m/s²，由斜率 4.03 s²/m 得出。第 7 步：放在哪里就停在哪里。</translation>
    </message>
    <message>
        <source>A metre rule hangs from a hole 0.10 m below its top. The mark shows its centre of mass, which is h = 0.40 m below the pivot.</source>
        <translation>一把米尺悬挂在距顶端 0.10 m 的孔上。标记处是它的质心，位于悬点下方 h = 0.40 m 处。</translation>
    </message>
    <message>
        <source>As the pivot moves down towards the centre, the period will…</source>
        <translation>悬点向下朝质心移动时，周期将……</translation>
    </message>
    <message>
        <source>get shorter all the way</source>
        <translation>一直变短</translation>
    </message>
    <message>
        <source>get longer all the way</source>
        <translation>一直变长</translation>
    </message>
    <message>
        <source>get shorter, and then longer</source>
        <translation>先变短，后变长</translation>
    </message>
    <message>
        <source>You will measure it.</source>
        <translation>你将亲自测量。</translation>
    </message>
    <message>
        <source>Time it</source>
        <translation>测量周期</translation>
    </message>
    <message>
        <source>The gate gives the period after one whole swing.</source>
        <translation>一次全振动后，光电门会给出周期。</translation>
    </message>
    <message>
        <source>It stands at the top left of the stage.</source>
        <translation>它显示在实验台的左上角。</translation>
    </message>
    <message>
        <source>A bob on a string of 0.40 m would take only 1.27 s. The rule has to turn as well as to move.</source>
        <translation>挂在 0.40 m 细线上的摆球只需 1.27 s。米尺不仅要移动，还要转动。</translation>
    </message>
    <message>
        <source>Move the pivot</source>
        <translation>移动悬点</translation>
    </message>
    <message>
        <source>Set the pivot to 0, 0.1, 0.2, 0.3, 0.4 and 0.45 m in turn. Each time wait for the gate, and press Record (M).</source>
        <translation>把悬点依次设为 0、0.1、0.2、0.3、0.4 和 0.45 m。每次都等光电门测出结果，再按“记录”(M)。</translation>
    </message>
    <message>
        <source>As h gets smaller, the period…</source>
        <translation>h 减小时，周期……</translation>
    </message>
    <message>
        <source>falls all the way</source>
        <translation>一直减小</translation>
    </message>
    <message>
        <source>rises all the way</source>
        <translation>一直增大</translation>
    </message>
    <message>
        <source>falls, and then rises</source>
        <translation>先减小，后增大</translation>
    </message>
    <message>
        <source>Read your graph from right to left.</source>
        <translation>从右向左读你的图像。</translation>
    </message>
    <message>
        <source>Near the centre of mass, the weight has hardly any lever to turn the rule with.</source>
        <translation>悬点靠近质心时，重力几乎没有力臂，很难使尺转动。</translation>
    </message>
    <message>
        <source>The least period</source>
        <translation>最小周期</translation>
    </message>
    <message>
        <source>A sweep times the rule from every point. The formula is T = 2π√((K² + h²)/gh), where K is the radius of gyration.</source>
        <translation>扫描测出了尺挂在每一点时的周期。公式为 T = 2π√((K² + h²)/gh)，其中 K 是回转半径。</translation>
    </message>
    <message>
        <source>At what h is the period least?</source>
        <translation>h 为多少时周期最小？</translation>
    </message>
    <message>
        <source>The line above the curve gives it. It asks for h, and not for the pivot’s place.</source>
        <translation>曲线上方的那行文字给出了答案。题目问的是 h，而不是悬点的位置。</translation>
    </message>
    <message>
        <source>There h = K. For a rule, K is its length divided by √12.</source>
        <translation>此时 h = K。对于尺，K 等于尺长除以 √12。</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>成对的点</translation>
    </message>
    <message>
        <source>Every longer period comes twice. Tap the curve, and read the gate.</source>
        <translation>每个更长的周期都出现两次。点击曲线，读出光电门的示数。</translation>
    </message>
    <message>
        <source>Which other h has the same period as h = 0.40 m?</source>
        <translation>还有哪个 h 的周期与 h = 0.40 m 时相同？</translation>
    </message>
    <message>
        <source>Look on the other side of the minimum, for 1.566 s.</source>
        <translation>到最小值的另一侧去找 1.566 s。</translation>
    </message>
    <message>
        <source>The two add up to 0.608 m, the length of the string that keeps step with both.</source>
        <translation>两者之和为 0.608 m，正是与这两种挂法都同步的单摆的摆长。</translation>
    </message>
    <message>
        <source>Squaring the formula gives T²h = (4π²/g) × h² + 4π²K²/g. Here are your trials, with T²h against h².</source>
        <translation>把公式两边平方，得到 T²h = (4π²/g) × h² + 4π²K²/g。这是用你的试验作出的 T²h–h² 图像。</translation>
    </message>
    <message>
        <source>What is g, from the slope?</source>
        <translation>由斜率求得的 g 是多少？</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope.</source>
        <translation>用 4π² 除以斜率。</translation>
    </message>
    <message>
        <source>You needed neither the rule’s mass nor its moment of inertia.</source>
        <translation>你既不需要知道尺的质量，也不需要知道它的转动惯量。</translation>
    </message>
    <message>
        <source>At the centre</source>
        <translation>在质心处</translation>
    </message>
    <message>
        <source>Move the pivot to 0.5 m, and drag the dot at the rule’s end aside.</source>
        <translation>把悬点移到 0.5 m 处，再把尺末端的圆点拖到一侧。</translation>
    </message>
    <message>
        <source>What does the rule do?</source>
        <translation>尺会怎样？</translation>
    </message>
    <message>
        <source>It swings very fast</source>
        <translation>摆得非常快</translation>
    </message>
    <message>
        <source>It stays as it is put</source>
        <translation>放在哪里就停在哪里</translation>
    </message>
    <message>
        <source>It turns over</source>
        <translation>翻转过来</translation>
    </message>
    <message>
        <source>Its weight acts at the pivot.</source>
        <translation>它的重力作用在悬点上。</translation>
    </message>
    <message>
        <source>With h = 0 there is no torque, so the period has grown without limit.</source>
        <translation>h = 0 时没有力矩，所以周期已变为无限长。</translation>
    </message>
</context>
<context>
    <name>LineControls</name>
    <message>
        <source>Weigh by the error bars</source>
        <translation>按误差棒加权</translation>
    </message>
    <message>
        <source>Steepest and shallowest lines</source>
        <translation>最陡和最平缓的直线</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
</context>
<context>
    <name>LineSheet</name>
    <message>
        <source>Readings and graphs as tables</source>
        <translation>以表格显示读数和图像</translation>
    </message>
    <message>
        <source>Up and down go from line to line, and left and right from part to part.</source>
        <translation>上下键逐行移动，左右键在各部分之间移动。</translation>
    </message>
</context>
<context>
    <name>LivePane</name>
    <message>
        <source>Camera</source>
        <translation>摄像头</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>手机</translation>
    </message>
    <message>
        <source>Use the next camera</source>
        <translation>换用下一个摄像头</translation>
    </message>
    <message>
        <source>The readings against time</source>
        <translation>读数–时间图像</translation>
    </message>
    <message>
        <source>Camera off</source>
        <translation>关闭摄像头</translation>
    </message>
    <message>
        <source>Camera on</source>
        <translation>打开摄像头</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>摆长（m）</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1 – Pendula</source>
        <translation>%1 – Pendula</translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
</context>
<context>
    <name>MarkDialog</name>
    <message>
        <source>Mark</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>批改：%1</translation>
    </message>
    <message>
        <source>Teacher’s file…</source>
        <translation>教师文件…</translation>
    </message>
    <message>
        <source>Scenes (*.pendula);;All files (*)</source>
        <translation>场景 (*.pendula);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Built-in lesson</source>
        <translation>内置课程</translation>
    </message>
    <message>
        <source>Hand-ins…</source>
        <translation>答卷…</translation>
    </message>
    <message>
        <source>A folder of them…</source>
        <translation>答卷文件夹…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>保存工作簿</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>保存 CSV</translation>
    </message>
    <message>
        <source>For the platform</source>
        <translation>用于平台</translation>
    </message>
    <message>
        <source>Choose a class list…</source>
        <translation>选择班级名单…</translation>
    </message>
    <message>
        <source>Save the gradebook</source>
        <translation>保存成绩册</translation>
    </message>
    <message>
        <source>Save feedback, a file for each pupil</source>
        <translation>保存反馈，每名学生一个文件</translation>
    </message>
    <message>
        <source>Save feedback, all in one PDF</source>
        <translation>保存反馈，合为一个 PDF</translation>
    </message>
    <message>
        <source>Tables (*.csv *.xlsx *.ods *.txt);;All files (*)</source>
        <translation>表格 (*.csv *.xlsx *.ods *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>批改 %1</translation>
    </message>
</context>
<context>
    <name>MeasurePage</name>
    <message>
        <source>Graph 1</source>
        <translation>图像 1</translation>
    </message>
    <message>
        <source>Graph 2</source>
        <translation>图像 2</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>记录本</translation>
    </message>
    <message>
        <source>Real pendulum…</source>
        <translation>真实的摆…</translation>
    </message>
    <message>
        <source>Chaos tools</source>
        <translation>混沌工具</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>仪器</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Tick at the bottom</source>
        <translation>经过最低点时发声</translation>
    </message>
    <message>
        <source>Pitch follows</source>
        <translation>音高跟随</translation>
    </message>
</context>
<context>
    <name>ModeList</name>
    <message>
        <source>Normal modes</source>
        <translation>简正模式</translation>
    </message>
</context>
<context>
    <name>NotebookPage</name>
    <message>
        <source>Time the swings</source>
        <translation>计时方式</translation>
    </message>
    <message>
        <source>By the gate</source>
        <translation>光电门</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Paste table</source>
        <translation>粘贴表格</translation>
    </message>
    <message>
        <source>Open table…</source>
        <translation>打开表格…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>保存 CSV</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>保存工作簿</translation>
    </message>
</context>
<context>
    <name>OverrideList</name>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Change something else</source>
        <translation>更改其他项</translation>
    </message>
</context>
<context>
    <name>OwnText</name>
    <message>
        <source>Read on</source>
        <translation>继续阅读</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Pendula cannot reach the activity. Open it again from your course, and keep that page open.</source>
        <translation>Pendula 无法连接到该活动。请从课程中重新打开它，并保持该页面打开。</translation>
    </message>
    <message>
        <source>This activity is now open in another tab.</source>
        <translation>此活动现已在另一个标签页中打开。</translation>
    </message>
    <message>
        <source>This browser is too old for Pendula. It needs Chrome or Edge 103, Firefox 114, Safari 16.4, or later.</source>
        <translation>此浏览器太旧，无法运行 Pendula。需要 Chrome 或 Edge 103、Firefox 114、Safari 16.4 或更高版本。</translation>
    </message>
    <message>
        <source>Pendula needs an address that starts with https.</source>
        <translation>Pendula 需要以 https 开头的网址。</translation>
    </message>
    <message>
        <source>Pendula needs to store its files in this browser. Leave private browsing, or allow this site to store data.</source>
        <translation>Pendula 需要在此浏览器中存储文件。请退出无痕浏览，或允许此网站存储数据。</translation>
    </message>
    <message>
        <source>Use with a screen reader</source>
        <translation>配合屏幕阅读器使用</translation>
    </message>
    <message>
        <source>Open Pendula in a new tab</source>
        <translation>在新标签页中打开 Pendula</translation>
    </message>
    <message>
        <source>Licences and source</source>
        <translation>许可证和源代码</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Pendula has stopped. Reload the page to carry on.</source>
        <translation>Pendula 已停止。请重新加载页面以继续。</translation>
    </message>
    <message>
        <source>Pendula could not be loaded. Check the connection, and reload the page.</source>
        <translation>无法加载 Pendula。请检查网络连接，然后重新加载页面。</translation>
    </message>
    <message>
        <source>No learning platform has answered, so your work is kept only in this browser.</source>
        <translation>没有学习平台响应，因此你的作业只保存在此浏览器中。</translation>
    </message>
    <message>
        <source>The activity could not be loaded. Check the connection, and open it again.</source>
        <translation>无法加载该活动。请检查网络连接，然后重新打开。</translation>
    </message>
    <message>
        <source>Pendula needs a platform whose address starts with https.</source>
        <translation>Pendula 需要网址以 https 开头的平台。</translation>
    </message>
</context>
<context>
    <name>PaneButton</name>
    <message>
        <source>Make this pane the large one</source>
        <translation>将此窗格设为大窗格</translation>
    </message>
    <message>
        <source>Show the other panes</source>
        <translation>显示其他窗格</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>填满窗口</translation>
    </message>
</context>
<context>
    <name>PanelFooter</name>
    <message>
        <source>All controls</source>
        <translation>全部控件</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>About</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Lower the panel</source>
        <translation>收起面板</translation>
    </message>
    <message>
        <source>Raise the panel</source>
        <translation>展开面板</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>Graph %1</source>
        <translation>图像 %1</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像头</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>手机</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>摆</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>窗格</translation>
    </message>
</context>
<context>
    <name>PendulumChoice</name>
    <message>
        <source>Pendulum</source>
        <translation>摆</translation>
    </message>
    <message>
        <source>Pendulum A</source>
        <translation>摆 A</translation>
    </message>
    <message>
        <source>Pendulum B</source>
        <translation>摆 B</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>再加一个</translation>
    </message>
    <message>
        <source>Remove pendulum B</source>
        <translation>移除摆 B</translation>
    </message>
</context>
<context>
    <name>PeriodGate</name>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
</context>
<context>
    <name>PinnableControl</name>
    <message>
        <source>%1 has been changed</source>
        <translation>%1已更改</translation>
    </message>
    <message>
        <source>Pin to the panel: %1</source>
        <translation>固定到面板：%1</translation>
    </message>
</context>
<context>
    <name>PlotCard</name>
    <message>
        <source>Choose the graph</source>
        <translation>选择图像</translation>
    </message>
    <message>
        <source>Fit the graph</source>
        <translation>显示完整图像</translation>
    </message>
</context>
<context>
    <name>PreferenceList</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and may have mistakes. The manual’s page Languages says how to correct it, or add another.</source>
        <translation>本译文由语言模型翻译，可能有错误。手册的“Languages”页说明了如何更正译文或添加其他语言。</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>弧度</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Reduced motion: start paused</source>
        <translation>减少动态效果：开始时暂停</translation>
    </message>
</context>
<context>
    <name>Protractor</name>
    <message>
        <source>Protractor at %1</source>
        <translation>量角器读数 %1</translation>
    </message>
    <message>
        <source>Left and right turn its arm. Enter lays it on the first rod.</source>
        <translation>左、右方向键可转动量角臂。按 Enter 键使它与第一根摆杆重合。</translation>
    </message>
</context>
<context>
    <name>PupilMarksDialog</name>
    <message>
        <source>Your mark for %1</source>
        <translation>你给 %1 的评分</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>你的评语</translation>
    </message>
    <message>
        <source>Leave this hand-in out</source>
        <translation>不计入这份答卷</translation>
    </message>
    <message>
        <source>Previous pupil</source>
        <translation>上一名学生</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>下一名学生</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>value ± uncertainty</source>
        <translation>数值 ± 不确定度</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>QuestionDraftRow</name>
    <message>
        <source>%1. A number, for 1 mark</source>
        <translation>%1. 数值题，1 分</translation>
    </message>
    <message>
        <source>%1. A choice, for 1 mark</source>
        <translation>%1. 选择题，1 分</translation>
    </message>
    <message>
        <source>%1. Free text, for you to read</source>
        <translation>%1. 简答题，由你批阅</translation>
    </message>
    <message>
        <source>Remove question %1</source>
        <translation>移除第 %1 题</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>The options, one to a line</source>
        <translation>选项，每行一个</translation>
    </message>
    <message>
        <source>The right option</source>
        <translation>正确选项</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>One number for all</source>
        <translation>各组数值相同</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Ask for its uncertainty too</source>
        <translation>同时要求给出不确定度</translation>
    </message>
    <message>
        <source>A hint, if you wish</source>
        <translation>提示（可选）</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ReadingsControls</name>
    <message>
        <source>Lay the model over a real pendulum.</source>
        <translation>把模型叠加在真实的摆上。</translation>
    </message>
    <message>
        <source>Film ten swings or more with a camera that stands still. Or use readings from a tracker, a phone’s sensors, a data logger or a spreadsheet. You can also drop the file on the window.</source>
        <translation>用固定不动的摄像头拍摄 10 次或更多的全振动。也可以使用来自跟踪软件、手机传感器、数据采集器或电子表格的读数。还可以把文件直接拖到窗口上。</translation>
    </message>
    <message>
        <source>The video is not here. Find it…</source>
        <translation>视频不在这里。查找…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a video or readings…</source>
        <translation>打开视频或读数…</translation>
    </message>
    <message>
        <source>Videos and readings (*.mp4 *.mov *.m4v *.avi *.mkv *.webm *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)</source>
        <translation>视频和读数 (*.mp4 *.mov *.m4v *.avi *.mkv *.webm *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Paste readings</source>
        <translation>粘贴读数</translation>
    </message>
    <message>
        <source>Correct the columns…</source>
        <translation>更正各列…</translation>
    </message>
    <message>
        <source>Check the tracking…</source>
        <translation>检查跟踪…</translation>
    </message>
    <message>
        <source>Remove the readings</source>
        <translation>移除读数</translation>
    </message>
</context>
<context>
    <name>ReadoutsBar</name>
    <message>
        <source>Fewer readouts</source>
        <translation>减少示数</translation>
    </message>
    <message>
        <source>All readouts</source>
        <translation>全部示数</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>Your replies</source>
        <translation>你的回答</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>Recover work</source>
        <translation>恢复成果</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>没有可恢复的内容。</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>全部删除…</translation>
    </message>
    <message>
        <source>Delete all?</source>
        <translation>要全部删除吗？</translation>
    </message>
    <message>
        <source>Everything in this list will be deleted for good, whoever’s work it is.</source>
        <translation>此列表中的所有内容都将被永久删除，无论是谁的成果。</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>全部删除</translation>
    </message>
</context>
<context>
    <name>Regions</name>
    <message>
        <source>Some work was not saved to a file. It has been kept.</source>
        <translation>有些成果未保存到文件，已为你保留。</translation>
    </message>
    <message>
        <source>Back to the activity</source>
        <translation>返回学习活动</translation>
    </message>
</context>
<context>
    <name>RepeatControls</name>
    <message>
        <source>Average the repeats</source>
        <translation>重复测量取平均</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Alike trials</source>
        <translation>相同条件的试验</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>全部试验</translation>
    </message>
    <message>
        <source>Uncertainty of a mean</source>
        <translation>平均值的不确定度</translation>
    </message>
    <message>
        <source>Half-range</source>
        <translation>半极差</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>标准误差</translation>
    </message>
</context>
<context>
    <name>ReportButton</name>
    <message>
        <source>Save PDF report</source>
        <translation>保存 PDF 报告</translation>
    </message>
</context>
<context>
    <name>RuleRow</name>
    <message>
        <source>Free</source>
        <translation>可调</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Drawn for each group between</source>
        <translation>各组的抽取范围</translation>
    </message>
    <message>
        <source>%1, smallest</source>
        <translation>%1，最小值</translation>
    </message>
    <message>
        <source>%1, largest</source>
        <translation>%1，最大值</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>End %1 of the ruler, which reads %2</source>
        <translation>刻度尺的端点 %1，读数为 %2</translation>
    </message>
    <message>
        <source>The arrow keys move it. Enter takes it to the pivot or the next bob.</source>
        <translation>用方向键移动它。按 Enter 键把它移到悬点或下一个摆球。</translation>
    </message>
</context>
<context>
    <name>ScaleBar</name>
    <message>
        <source>Scale bar, %1</source>
        <translation>比例尺，%1</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Address of the site</source>
        <translation>网站地址</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>链接的二维码</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Embed code</source>
        <translation>嵌入代码</translation>
    </message>
    <message>
        <source>Copy embed code</source>
        <translation>复制嵌入代码</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>SheetControls</name>
    <message>
        <source>Swings in each timing</source>
        <translation>每次计时的全振动次数</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>It appears once the sheet has three lengths.</source>
        <translation>实验单中有三种摆长后即会显示。</translation>
    </message>
    <message>
        <source>It appears once those rows are corrected.</source>
        <translation>改正那些行后即会显示。</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Several of its sheets hold numbers. Which do you want?</source>
        <translation>其中有多个工作表含有数据。你要用哪一个？</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>All controls</source>
        <translation>全部控件</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>About</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>混沌工具</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>真实的摆</translation>
    </message>
    <message>
        <source>Back to the experiment</source>
        <translation>返回实验</translation>
    </message>
</context>
<context>
    <name>SpeedLegend</name>
    <message>
        <source>Tip speed, from blue at 0 to red at %1</source>
        <translation>末端速率，蓝色为 0，红色为 %1</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>末端速率</translation>
    </message>
</context>
<context>
    <name>SpeedPopup</name>
    <message>
        <source>Slow</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
</context>
<context>
    <name>StageBand</name>
    <message>
        <source>%1 (the ring)</source>
        <translation>%1（圆环）</translation>
    </message>
</context>
<context>
    <name>Stopwatch</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Puts the stopwatch’s reading into the lab sheet</source>
        <translation>把秒表的读数填入实验单</translation>
    </message>
    <message>
        <source>Reset the stopwatch</source>
        <translation>秒表归零</translation>
    </message>
</context>
<context>
    <name>SweepControls</name>
    <message>
        <source>Vary</source>
        <translation>改变</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>测量内容</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>平均值</translation>
    </message>
</context>
<context>
    <name>TableTools</name>
    <message>
        <source>Readings from outside the simulation are in italics, and hollow on the graph.</source>
        <translation>模拟之外的读数以斜体显示，在图像中为空心点。</translation>
    </message>
    <message>
        <source>Tap a cell to type in it, a heading for its uncertainty, or a trial’s number for a note.</source>
        <translation>点击单元格可输入内容，点击表头可设置不确定度，点击试验编号可添加备注。</translation>
    </message>
</context>
<context>
    <name>ToolChoice</name>
    <message>
        <source>Chaos tool</source>
        <translation>混沌工具</translation>
    </message>
</context>
<context>
    <name>ToolControls</name>
    <message>
        <source>Take the pendulum’s own energy</source>
        <translation>采用摆自身的能量</translation>
    </message>
</context>
<context>
    <name>ToolPage</name>
    <message>
        <source>Remove the tool</source>
        <translation>移除工具</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控件</translation>
    </message>
</context>
<context>
    <name>TrialDialog</name>
    <message>
        <source>Trial %1</source>
        <translation>试验 %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Delete all trials</source>
        <translation>删除全部试验</translation>
    </message>
    <message>
        <source>Delete this one</source>
        <translation>删除本次</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>TrialRow</name>
    <message>
        <source>New trial</source>
        <translation>新试验</translation>
    </message>
    <message>
        <source>Trial %1: %2 %3</source>
        <translation>试验 %1：%2 %3</translation>
    </message>
</context>
<context>
    <name>TrialTable</name>
    <message>
        <source>Means are worked out. Choose Trials to change a reading.</source>
        <translation>平均值是算出来的。要修改读数，请选择“试验”。</translation>
    </message>
    <message>
        <source>This column is worked out from the others.</source>
        <translation>此列由其他列算出。</translation>
    </message>
    <message>
        <source>This period is worked out from the row’s timings.</source>
        <translation>此周期由本行的各次计时算出。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
</context>
<context>
    <name>TrustNote</name>
    <message>
        <source>Trust horizon</source>
        <translation>可信时限</translation>
    </message>
    <message>
        <source>A much finer shadow run follows the pendulum. The horizon is where they are 0.1 rad apart.</source>
        <translation>一个精细得多的对照计算跟随着摆。两者相差 0.1 rad 的时刻就是可信时限。</translation>
    </message>
</context>
<context>
    <name>TwinControls</name>
    <message>
        <source>Remove the twin</source>
        <translation>移除孪生摆</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>添加孪生摆</translation>
    </message>
</context>
<context>
    <name>WaveLengths</name>
    <message>
        <source>Copy the lengths</source>
        <translation>复制各摆长</translation>
    </message>
    <message>
        <source>Each is from the pivot to the middle of the bob.</source>
        <translation>每个摆长都是从悬点到摆球中心的距离。</translation>
    </message>
    <message>
        <source>The lengths would give the hidden value away.</source>
        <translation>这些摆长会泄露隐藏值。</translation>
    </message>
</context>
<context>
    <name>pendula::AboutViewModel</name>
    <message>
        <source>This is the text of “%1”, which you have changed.</source>
        <translation>这是“%1”的文字说明，你已改动过该场景。</translation>
    </message>
    <message>
        <source>The text is too long</source>
        <translation>文字太长</translation>
    </message>
</context>
<context>
    <name>pendula::Activity</name>
    <message>
        <source>%1 of %2 answered</source>
        <translation>已答 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Step %1 of %2, %3</source>
        <translation>第 %1 步，共 %2 步，%3</translation>
    </message>
    <message>
        <source>Cannot bring back your work from the platform: %1</source>
        <translation>无法从平台取回你的成果：%1</translation>
    </message>
    <message>
        <source>Your latest work was too large for the platform. Open the file that you saved, or go on from this earlier work</source>
        <translation>你最新的成果太大，平台存不下。请打开你保存的文件，或从这份较早的成果继续</translation>
    </message>
</context>
<context>
    <name>pendula::ActivityViewModel</name>
    <message>
        <source>This is not the activity, so the platform does not keep it.</source>
        <translation>这不是该学习活动，因此平台不会保存它。</translation>
    </message>
    <message>
        <source>Your work is now too large for the platform. Save it as a file, to go on at another computer.</source>
        <translation>你的成果现在太大，平台存不下。要在另一台电脑上继续，请把它保存为文件。</translation>
    </message>
    <message>
        <source>The platform has not stored your latest work. Pendula keeps trying. To be safe, save it as a file.</source>
        <translation>平台还没有存下你最新的成果。Pendula 会继续尝试。为保险起见，请把它保存为文件。</translation>
    </message>
</context>
<context>
    <name>pendula::AnalysisViewModel</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>全振动次数</translation>
    </message>
</context>
<context>
    <name>pendula::AssignmentViewModel</name>
    <message>
        <source>Revealed: %1 = %2</source>
        <translation>已揭晓：%1 = %2</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>小组代码</translation>
    </message>
    <message>
        <source>The trials in the notebook were taken under another group code</source>
        <translation>记录本中的试验是用另一个小组代码做的</translation>
    </message>
    <message>
        <source>Your trials stay with the code that you had, and come back with it</source>
        <translation>你的试验随原来的代码保留，换回该代码即可恢复</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>1 group</source>
        <translation>1 个小组</translation>
    </message>
    <message numerus="yes">
        <source>%n groups</source>
        <translation>
            <numerusform>%n 个小组</numerusform>
        </translation>
    </message>
    <message>
        <source>Each group’s own: %1</source>
        <translation>各组自己的值：%1</translation>
    </message>
    <message>
        <source>The assignment is set. Try it, and then choose Hand out</source>
        <translation>作业已设好。请先试做，再选择“分发”</translation>
    </message>
    <message>
        <source>A key needs a hidden value.</source>
        <translation>要有隐藏值才能生成答案。</translation>
    </message>
    <message>
        <source>Group codes: list them with commas between, as in red, green, blue.</source>
        <translation>小组代码：请用逗号隔开，例如：红, 绿, 蓝。</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 答案</translation>
    </message>
</context>
<context>
    <name>pendula::ChaosViewModel</name>
    <message>
        <source>With a drive, the section is strobed once in each cycle, after the start has died away. Tap a point to start there.</source>
        <translation>有驱动时，等起始的影响消失后，每个周期频闪取样一次，得到截面。点击一个点，即可从那里开始。</translation>
    </message>
    <message>
        <source>It is taken as true at the change at %1 s.</source>
        <translation>在 %1 s 更改设置时的状态被视为真实状态。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
</context>
<context>
    <name>pendula::ChartViewModel</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>At the cursor: %1</source>
        <translation>光标处：%1</translation>
    </message>
    <message>
        <source>Across: %1</source>
        <translation>横轴：%1</translation>
    </message>
    <message>
        <source>Up: %1</source>
        <translation>纵轴：%1</translation>
    </message>
</context>
<context>
    <name>pendula::ClassViewModel</name>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Drop the groups’ files here, or add them. Each is a saved lab sheet, a hand-in, or a table of L and T. Nothing leaves this computer.</source>
        <translation>把各组的文件拖到这里，或添加文件。每个文件可以是保存的实验单、答卷，或 L 与 T 的表格。任何内容都不会传出这台电脑。</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>全班结果</translation>
    </message>
</context>
<context>
    <name>pendula::ColumnMappingViewModel</name>
    <message>
        <source>Cannot add it</source>
        <translation>无法添加</translation>
    </message>
    <message>
        <source>It makes %1.</source>
        <translation>可得到 %1。</translation>
    </message>
    <message>
        <source>To find g from it, open Lab sheet first, under Experiments.</source>
        <translation>要用它求 g，请先打开“实验”中的“实验单”。</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>每秒行数</translation>
    </message>
    <message>
        <source>Reading it…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>%1 rows over %2 s.</source>
        <translation>共 %1 行，历时 %2 s。</translation>
    </message>
</context>
<context>
    <name>pendula::ControlsViewModel</name>
    <message>
        <source>Swing</source>
        <translation>摆动</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>上下振动</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>同相</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>反相</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>模式 %1</translation>
    </message>
    <message>
        <source>Copied the lengths</source>
        <translation>已复制各摆长</translation>
    </message>
    <message>
        <source>Without gravity there is no swing to damp</source>
        <translation>没有重力就没有摆动，也就无从施加阻尼</translation>
    </message>
    <message>
        <source>The joint damping alone is more than that</source>
        <translation>仅关节阻尼就已超过该值</translation>
    </message>
    <message>
        <source>That damping is outside the range %1</source>
        <translation>该阻尼超出范围 %1</translation>
    </message>
    <message>
        <source>The assignment has locked this: %1</source>
        <translation>作业已锁定此项：%1</translation>
    </message>
    <message>
        <source>Pendulum B</source>
        <translation>摆 B</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1：%2 s</translation>
    </message>
    <message>
        <source>Each starts a small swing in which the rods keep step.</source>
        <translation>每个按钮都启动一种各摆杆步调一致的小幅摆动。</translation>
    </message>
    <message>
        <source>Each starts a small motion of one frequency.</source>
        <translation>每个按钮都启动一种单一频率的小幅运动。</translation>
    </message>
    <message>
        <source>Its period is from theory, without friction or a drive.</source>
        <translation>其周期是理论值，不计摩擦和驱动。</translation>
    </message>
    <message>
        <source>Modes, forces and energies are off until the hidden values are revealed.</source>
        <translation>隐藏值揭晓之前，模式、力和能量均不显示。</translation>
    </message>
</context>
<context>
    <name>pendula::Document</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>pendula::DocumentViewModel</name>
    <message>
        <source>My work on %1</source>
        <translation>我的成果：%1</translation>
    </message>
    <message>
        <source>work</source>
        <translation>成果</translation>
    </message>
    <message>
        <source>Copied the scene as text</source>
        <translation>已将场景复制为文本</translation>
    </message>
    <message>
        <source>The file now has %1. This window has %2.</source>
        <translation>文件中现在有：%1。此窗口中有：%2。</translation>
    </message>
    <message>
        <source>The file now holds something that cannot be opened here.</source>
        <translation>文件现在的内容无法在这里打开。</translation>
    </message>
    <message>
        <source>Saved %1. Send that file to your teacher. Recover work keeps a copy</source>
        <translation>已保存 %1。请把该文件发给老师。“恢复成果”中留有一份副本</translation>
    </message>
    <message>
        <source>%1 holds other work, of which no copy can be kept</source>
        <translation>%1 中有其他成果，且无法为其保留副本</translation>
    </message>
    <message>
        <source>Saved %1, without the assignment’s draft. Apply that under For teachers, and save again</source>
        <translation>已保存 %1，但不含作业草稿。请在“教师专区”中应用草稿，然后再次保存</translation>
    </message>
    <message>
        <source>Pasted readings</source>
        <translation>粘贴的读数</translation>
    </message>
    <message>
        <source>Cannot use that text: %1</source>
        <translation>无法使用该文本：%1</translation>
    </message>
</context>
<context>
    <name>pendula::ExportViewModel</name>
    <message>
        <source>An export is under way. Wait for it, or cancel it</source>
        <translation>正在导出。请等它完成，或将其取消</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>已复制图片</translation>
    </message>
    <message>
        <source>Cannot copy with the options in Export. %1</source>
        <translation>无法按“导出”中的选项复制。%1</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Caption: it is longer than %1 characters.</source>
        <translation>图注：长度超过 %1 个字符。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Clip starts at</source>
        <translation>片段起点</translation>
    </message>
    <message>
        <source>Clip ends at</source>
        <translation>片段终点</translation>
    </message>
    <message>
        <source>What came before %1 s is no longer kept.</source>
        <translation>%1 s 之前的内容已不再保留。</translation>
    </message>
    <message>
        <source>The clip must end after it starts.</source>
        <translation>片段的终点必须晚于起点。</translation>
    </message>
    <message>
        <source>The cloud from %1 s to %2 s.</source>
        <translation>%1 s 至 %2 s 的摆云。</translation>
    </message>
    <message>
        <source>The run from %1 s to %2 s.</source>
        <translation>%1 s 至 %2 s 的运行过程。</translation>
    </message>
    <message>
        <source>At a speed of %1× it plays for %2 s.</source>
        <translation>以 %1× 的速度播放，时长为 %2 s。</translation>
    </message>
    <message>
        <source>Opening this picture in Pendula brings back its scene.</source>
        <translation>在 Pendula 中打开此图片，可恢复其场景。</translation>
    </message>
    <message>
        <source>What came before is no longer kept.</source>
        <translation>更早的内容已不再保留。</translation>
    </message>
    <message>
        <source>Opening this picture in Pendula brings back the experiment, paused at this moment.</source>
        <translation>在 Pendula 中打开此图片，可恢复实验，并暂停在这一时刻。</translation>
    </message>
    <message>
        <source>Settings were changed during this run, so opening this picture brings back the present settings but not this moment.</source>
        <translation>本次运行中更改过设置，因此打开此图片只能恢复当前设置，不能恢复这一时刻。</translation>
    </message>
    <message>
        <source>This chart does not move. Choose another format.</source>
        <translation>此图表是静止的。请选择其他格式。</translation>
    </message>
</context>
<context>
    <name>pendula::FilmViewModel</name>
    <message>
        <source>Following… %1 %</source>
        <translation>正在跟踪… %1%</translation>
    </message>
    <message>
        <source>Followed in all %1 frames that were read. If the ring is off a bob, tap that bob.</source>
        <translation>读取的 %1 帧全部跟踪成功。如果圆环偏离了摆球，请点击该摆球。</translation>
    </message>
    <message>
        <source>Frames in which it was lost: %1, marked below. They are left out. Tap the bob in one to put it right.</source>
        <translation>跟丢的帧数：%1，已在下方标出。这些帧不计入。在其中一帧里点击摆球即可纠正。</translation>
    </message>
    <message>
        <source>Tap the bob. The camera says that this plays %1 times slower than life.</source>
        <translation>请点击摆球。摄像头的信息表明，此视频放慢了 %1 倍。</translation>
    </message>
    <message>
        <source>Tap the bob.</source>
        <translation>请点击摆球。</translation>
    </message>
    <message>
        <source>Tap the upper bob, or the joint.</source>
        <translation>请点击上面的摆球或关节。</translation>
    </message>
    <message>
        <source>Now tap the lower bob.</source>
        <translation>现在点击下面的摆球。</translation>
    </message>
</context>
<context>
    <name>pendula::FitViewModel</name>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>Gravity has changed. Fit again</source>
        <translation>重力加速度已更改。请重新拟合</translation>
    </message>
    <message>
        <source>These readings are not from that video. Theirs was called “%1”</source>
        <translation>这些读数不是来自该视频。它们来自名为“%1”的视频</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>添加到记录本</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>摆长</translation>
    </message>
    <message>
        <source>Its uncertainty</source>
        <translation>其不确定度</translation>
    </message>
    <message>
        <source>it should be between zero and the length</source>
        <translation>它应在零与摆长之间</translation>
    </message>
    <message>
        <source>If another g is expected, set Gravity to it, and fit again.</source>
        <translation>如果预期的 g 不同，请把“重力加速度”设为该值，再重新拟合。</translation>
    </message>
</context>
<context>
    <name>pendula::GalleryViewModel</name>
    <message>
        <source>More experiments</source>
        <translation>更多实验</translation>
    </message>
    <message>
        <source>Age %1 · %2</source>
        <translation>%1 岁 · %2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>pendula::Host</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 已存在。要替换它吗？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Choose the folder of the built site</source>
        <translation>选择已构建网站所在的文件夹</translation>
    </message>
    <message>
        <source>Cannot fetch the site’s files. Check the connection, and reload the page</source>
        <translation>无法获取网站的文件。请检查网络连接，然后重新加载页面</translation>
    </message>
    <message>
        <source>The browser did not allow copying</source>
        <translation>浏览器不允许复制</translation>
    </message>
    <message>
        <source>The browser did not allow pasting from the menu. Press Ctrl+V</source>
        <translation>浏览器不允许通过菜单粘贴。请按 Ctrl+V</translation>
    </message>
</context>
<context>
    <name>pendula::LanguageViewModel</name>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when Pendula next starts</source>
        <translation>语言将在下次启动 Pendula 时更改</translation>
    </message>
</context>
<context>
    <name>pendula::LessonViewModel</name>
    <message>
        <source>%1 (right)</source>
        <translation>%1（正确）</translation>
    </message>
    <message>
        <source>%1 (not right yet)</source>
        <translation>%1（还不对）</translation>
    </message>
    <message>
        <source>No reply</source>
        <translation>未作答</translation>
    </message>
</context>
<context>
    <name>pendula::LiveLab</name>
    <message>
        <source>There is no period to record yet.</source>
        <translation>还没有可记录的周期。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
</context>
<context>
    <name>pendula::LiveViewModel</name>
    <message numerus="yes">
        <source>%n swings</source>
        <translation>
            <numerusform>%n 次全振动</numerusform>
        </translation>
    </message>
    <message>
        <source>The bob is lost. Bring it back into the picture, or tap it to begin again.</source>
        <translation>摆球跟丢了。请让它回到画面中，或点击它重新开始。</translation>
    </message>
    <message>
        <source>The whole picture moves. Stand the camera on something, and tap the bob again.</source>
        <translation>整个画面都在动。请把摄像头放稳，再点击摆球。</translation>
    </message>
    <message>
        <source>The period so far is kept.</source>
        <translation>目前测得的周期已保留。</translation>
    </message>
    <message>
        <source>This is a poor fit. The phone may wobble, so time it again if you can.</source>
        <translation>拟合效果不佳。手机可能有晃动，如有条件请重新计时。</translation>
    </message>
    <message>
        <source>The swings that were timed have ended. Record them, or begin again.</source>
        <translation>所测的摆动已经结束。请记录，或重新开始。</translation>
    </message>
    <message>
        <source>Ten swings are enough. Type the length, and press Record.</source>
        <translation>10 次全振动就够了。请输入摆长，再按“记录”。</translation>
    </message>
    <message>
        <source>Ten swings are enough. Press Record.</source>
        <translation>10 次全振动就够了。请按“记录”。</translation>
    </message>
    <message>
        <source>Stand the camera so that the pendulum swings across its picture. No picture leaves this device.</source>
        <translation>放好摄像头，使摆在画面中左右摆动。任何画面都不会传出本设备。</translation>
    </message>
    <message>
        <source>Hang the phone safely, from two threads. Press Start, and let it swing. No reading leaves this device.</source>
        <translation>用两根细线把手机挂牢。按“开始”，让它摆动。任何读数都不会传出本设备。</translation>
    </message>
    <message>
        <source>Waiting for the camera. If you are asked, allow it.</source>
        <translation>正在等待摄像头。如有询问，请允许使用。</translation>
    </message>
    <message>
        <source>Set the pendulum swinging, and tap the bob.</source>
        <translation>让摆摆动起来，再点击摆球。</translation>
    </message>
    <message>
        <source>Waiting for it to move. If it is swinging and gets no ring, tap it again.</source>
        <translation>正在等它运动。如果它在摆动却没有出现圆环，请再点击一次。</translation>
    </message>
    <message>
        <source>Let it swing. The period comes after a few swings.</source>
        <translation>让它继续摆动。几次全振动后就会得出周期。</translation>
    </message>
    <message>
        <source>Type the length first, from the pivot to the bob’s middle.</source>
        <translation>请先输入摆长，即从悬点到摆球中心的距离。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>摆长</translation>
    </message>
    <message>
        <source>There is no period to record yet</source>
        <translation>还没有可记录的周期</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>已记录试验 %1。</translation>
    </message>
</context>
<context>
    <name>pendula::MarkingViewModel</name>
    <message>
        <source>Marking… %1 %</source>
        <translation>正在批改… %1%</translation>
    </message>
    <message>
        <source>Writing the feedback… %1 %</source>
        <translation>正在生成反馈… %1%</translation>
    </message>
    <message>
        <source>Choose your own file of the assignment, or a built-in lesson.</source>
        <translation>请选择你自己的作业文件，或一个内置课程。</translation>
    </message>
    <message>
        <source>Choose the hand-ins. Nothing leaves this computer.</source>
        <translation>请选择答卷。任何内容都不会传出这台电脑。</translation>
    </message>
    <message>
        <source>There is no file there.</source>
        <translation>那里没有文件。</translation>
    </message>
    <message>
        <source>Marked %1 of %2. Tap a row to open that work.</source>
        <translation>已批改 %1 份，共 %2 份。点击一行可打开该答卷。</translation>
    </message>
    <message>
        <source>There is no file there</source>
        <translation>那里没有文件</translation>
    </message>
    <message>
        <source>%1 marks</source>
        <translation>%1 评分</translation>
    </message>
    <message>
        <source>%1 gradebook</source>
        <translation>%1 成绩册</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 反馈</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>小组</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message numerus="yes">
        <source>The class list has %n names.</source>
        <translation>
            <numerusform>班级名单中有 %n 个姓名。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pendula::Messages</name>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>pendula::MetersViewModel</name>
    <message>
        <source>Stopwatch</source>
        <translation>秒表</translation>
    </message>
    <message>
        <source>1 swing</source>
        <translation>1 次全振动</translation>
    </message>
    <message numerus="yes">
        <source>%n swings</source>
        <translation>
            <numerusform>%n 次全振动</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed in mid-swing: restart for a clean trial.</source>
        <translation>摆动途中有更改：要得到可靠的试验，请重新开始。</translation>
    </message>
</context>
<context>
    <name>pendula::NotebookViewModel</name>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Nothing is recorded.</source>
        <translation>没有记录任何内容。</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>已记录试验 %1。</translation>
    </message>
    <message>
        <source>Deleted all trials. Undo brings them back</source>
        <translation>已删除全部试验。按“撤销”可恢复</translation>
    </message>
    <message>
        <source>Formula: %1.</source>
        <translation>公式：%1。</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>已复制表格</translation>
    </message>
    <message>
        <source>The stopwatch’s reading is in an earlier one.</source>
        <translation>秒表的读数已记在之前的一次试验中。</translation>
    </message>
    <message>
        <source>The period is hidden. Time some swings, work it out and type it in.</source>
        <translation>周期已隐藏。请测出几次全振动的时间，算出周期后输入。</translation>
    </message>
    <message>
        <source>For a period, start the stopwatch, and stop it after some whole swings.</source>
        <translation>要测周期，请启动秒表，在若干次全振动后停止。</translation>
    </message>
    <message>
        <source>The period gate is off, so it has no period.</source>
        <translation>光电门未开启，所以没有周期。</translation>
    </message>
    <message>
        <source>A is not shown, so the gate has not timed it.</source>
        <translation>A 未显示，所以光电门没有为它计时。</translation>
    </message>
    <message>
        <source>A and B have not split yet.</source>
        <translation>A 和 B 尚未分开。</translation>
    </message>
    <message>
        <source>Settings changed in mid-swing, so its starting angle is left blank.</source>
        <translation>摆动途中更改过设置，所以初始角度留空。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
</context>
<context>
    <name>pendula::OverlaysViewModel</name>
    <message>
        <source>Drag a bob, then let go</source>
        <translation>拖动摆球，然后松手</translation>
    </message>
</context>
<context>
    <name>pendula::PanelViewModel</name>
    <message>
        <source>Lengths and masses</source>
        <translation>摆长与质量</translation>
    </message>
    <message>
        <source>Gravity and damping</source>
        <translation>重力与阻尼</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the starting conditions</comment>
        <translation>初始条件</translation>
    </message>
    <message>
        <source>Second pendulum, B</source>
        <translation>第二个摆 B</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>Solid rods</source>
        <translation>实心摆杆</translation>
    </message>
    <message>
        <source>Spring in place of the rod</source>
        <translation>用弹簧代替摆杆</translation>
    </message>
    <message>
        <source>Spring between A and B</source>
        <translation>A 与 B 之间的弹簧</translation>
    </message>
    <message>
        <source>Pendulum wave</source>
        <translation>蛇形摆</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Stage and trail</source>
        <translation>实验台与轨迹</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>积分器</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>仪器</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>混沌工具</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>记录本</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>真实的摆</translation>
    </message>
    <message>
        <source>Pendulum A or B</source>
        <translation>摆 A 或摆 B</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>孪生摆</translation>
    </message>
    <message>
        <source>Random start and pose</source>
        <translation>随机起始与摆位</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>简正模式</translation>
    </message>
    <message>
        <source>Kind of damping</source>
        <translation>阻尼类型</translation>
    </message>
    <message>
        <source>Columns and fit</source>
        <translation>列与拟合</translation>
    </message>
    <message>
        <source>Average the repeats</source>
        <translation>重复测量取平均</translation>
    </message>
    <message>
        <source>Lines and residuals</source>
        <translation>直线与残差</translation>
    </message>
    <message>
        <source>Lab sheet’s working</source>
        <translation>实验单的计算过程</translation>
    </message>
    <message>
        <source>Readings and their fit</source>
        <translation>读数及其拟合</translation>
    </message>
    <message>
        <source>Tool’s settings</source>
        <translation>工具设置</translation>
    </message>
    <message>
        <source>Trust horizon</source>
        <translation>可信时限</translation>
    </message>
    <message>
        <source>Equivalent length</source>
        <translation>等效摆长</translation>
    </message>
    <message>
        <source>List of lengths</source>
        <translation>摆长列表</translation>
    </message>
    <message>
        <source>The panel holds six controls. Unpin one first</source>
        <translation>面板最多容纳六个控件。请先取消固定一个</translation>
    </message>
</context>
<context>
    <name>pendula::ParameterViewModel</name>
    <message>
        <source>%1 of B</source>
        <translation>B 的%1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1: that would leave the link with no mass. Give some to its bob or its rod.</source>
        <translation>%1：这会使这一节没有质量。请给它的摆球或摆杆一些质量。</translation>
    </message>
</context>
<context>
    <name>pendula::PlotViewModel</name>
    <message>
        <source>it is too large</source>
        <translation>数值太大</translation>
    </message>
    <message>
        <source>a log scale has only values above zero</source>
        <translation>对数坐标只能取大于零的值</translation>
    </message>
    <message>
        <source>an axis must end above where it begins</source>
        <translation>坐标轴的终点必须大于起点</translation>
    </message>
</context>
<context>
    <name>pendula::Preferences</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>pendula::PupilMarksViewModel</name>
    <message>
        <source>%1: %2 / %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
</context>
<context>
    <name>pendula::PupilViewModel</name>
    <message>
        <source>Type it to start. If you have none, make one up.</source>
        <translation>输入后即可开始。如果没有，就自己编一个。</translation>
    </message>
    <message>
        <source>Type it to start.</source>
        <translation>输入后即可开始。</translation>
    </message>
    <message numerus="yes">
        <source>%n questions have no answer yet.</source>
        <translation>
            <numerusform>还有 %n 道题未作答。</numerusform>
        </translation>
    </message>
    <message>
        <source>1 question has no answer yet.</source>
        <translation>还有 1 道题未作答。</translation>
    </message>
    <message>
        <source>A conclusion has at most %1 characters. The rest is not kept</source>
        <translation>结论最多 %1 个字符，超出部分不会保留</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>type your name first</source>
        <translation>请先输入你的姓名</translation>
    </message>
    <message>
        <source>%1 for pupils</source>
        <translation>%1 学生版</translation>
    </message>
    <message>
        <source>That is your own file, which marking needs. Give the pupils’ copy another name</source>
        <translation>那是你自己的文件，批改时要用到。请给学生副本另起一个名字</translation>
    </message>
    <message>
        <source>%1 for a platform</source>
        <translation>%1 平台版</translation>
    </message>
</context>
<context>
    <name>pendula::QuestionViewModel</name>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>还不对。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Noted.</source>
        <translation>已记下。</translation>
    </message>
    <message>
        <source>(Given after the reveal.)</source>
        <translation>（揭晓后作答。）</translation>
    </message>
</context>
<context>
    <name>pendula::ReadoutsViewModel</name>
    <message>
        <source>Playing, at %1 s.</source>
        <translation>正在播放，当前为 %1 s。</translation>
    </message>
    <message>
        <source>Paused at %1 s.</source>
        <translation>暂停于 %1 s。</translation>
    </message>
    <message>
        <source>The spring of %1 is stretched by %2 from rest.</source>
        <translation>%1 的弹簧比静止时伸长了 %2。</translation>
    </message>
    <message>
        <source>turning anticlockwise</source>
        <translation>正在逆时针转动</translation>
    </message>
    <message>
        <source>turning clockwise</source>
        <translation>正在顺时针转动</translation>
    </message>
    <message>
        <source>Rod %1 of %2 is at %3, %4.</source>
        <translation>%2 的摆杆 %1 位于 %3，%4。</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>%1, with length %2 and gravity %3.</source>
        <translation>%1，摆长 %2，重力加速度 %3。</translation>
    </message>
    <message>
        <source>%1 has been bouncing between %2 and %3.</source>
        <translation>%1 在 %2 与 %3 之间上下振动。</translation>
    </message>
    <message>
        <source>%1 has been going over the top.</source>
        <translation>%1 正在翻越最高点。</translation>
    </message>
    <message>
        <source>%1 has been swinging between %2 and %3.</source>
        <translation>%1 在 %2 与 %3 之间摆动。</translation>
    </message>
    <message>
        <source>A: %1, B: %2</source>
        <translation>A：%1，B：%2</translation>
    </message>
</context>
<context>
    <name>pendula::RecoveryViewModel</name>
    <message>
        <source>Hand-ins, and work that was in no file when something took its place. They are kept for %1 days, up to %2 MB in all, and anyone who shares this login can open them.</source>
        <translation>这里有答卷，以及未存入文件就被其他内容替换掉的成果。它们保留 %1 天，总量最多 %2 MB，共用此登录账户的任何人都能打开。</translation>
    </message>
</context>
<context>
    <name>pendula::SceneOpener</name>
    <message>
        <source>The scene is open, but note: %1</source>
        <translation>场景已打开，但请注意：%1</translation>
    </message>
    <message>
        <source>A hand-in opens read-only. Save makes a copy of it</source>
        <translation>答卷以只读方式打开。按“保存”会生成它的副本</translation>
    </message>
</context>
<context>
    <name>pendula::ScreenshotViewModel</name>
    <message>
        <source>%1 screenshot</source>
        <translation>%1 截图</translation>
    </message>
</context>
<context>
    <name>pendula::ShareViewModel</name>
    <message>
        <source>This scene is too large for a link. Hand it out as a file.</source>
        <translation>此场景太大，无法生成链接。请以文件形式分发。</translation>
    </message>
    <message>
        <source>A link opens Pendula in a browser. Type the address at which your school has put it.</source>
        <translation>链接会在浏览器中打开 Pendula。请输入你的学校部署它的网址。</translation>
    </message>
    <message>
        <source>This link is too long for a QR code.</source>
        <translation>此链接太长，无法生成二维码。</translation>
    </message>
    <message>
        <source>The link opens the pupils’ copy.</source>
        <translation>此链接打开的是学生副本。</translation>
    </message>
    <message>
        <source>The link holds the whole scene, but no trials or replies.</source>
        <translation>链接包含整个场景，但不含试验和回答。</translation>
    </message>
    <message>
        <source>Copied the embed code. Paste it into your page’s HTML</source>
        <translation>已复制嵌入代码。请把它粘贴到你网页的 HTML 中</translation>
    </message>
    <message>
        <source>Copied the link</source>
        <translation>已复制链接</translation>
    </message>
</context>
<context>
    <name>pendula::SoundViewModel</name>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Sound is on. Measure has its settings</source>
        <translation>声音已打开。可在“测量”中设置</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>声音已关闭</translation>
    </message>
</context>
<context>
    <name>pendula::TableViewModel</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，列 %2</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>无法粘贴</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不确定度</translation>
    </message>
</context>
<context>
    <name>pendula::Text</name>
    <message>
        <source>fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>加</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>减</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <translation>正负</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>约等于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>小于或等于</translation>
    </message>
    <message>
        <source>tends to</source>
        <translation>趋于</translation>
    </message>
    <message>
        <source>times</source>
        <translation>乘以</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>无穷大</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>偏</translation>
    </message>
    <message>
        <source>the Lagrangian</source>
        <translation>拉格朗日量</translation>
    </message>
    <message>
        <source>theta</source>
        <translation>西塔</translation>
    </message>
    <message>
        <source>omega</source>
        <translation>欧米伽</translation>
    </message>
    <message>
        <source>pi</source>
        <translation>派</translation>
    </message>
    <message>
        <source>lambda</source>
        <translation>兰姆达</translation>
    </message>
    <message>
        <source>delta</source>
        <translation>德尔塔</translation>
    </message>
    <message>
        <source>tau</source>
        <translation>陶</translation>
    </message>
    <message>
        <source>capital omega</source>
        <translation>大写欧米伽</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>log of</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>the limit</source>
        <translation>极限</translation>
    </message>
    <message>
        <source>kappa</source>
        <translation>卡帕</translation>
    </message>
    <message>
        <source>the sum over %1 of</source>
        <translation>对 %1 求和</translation>
    </message>
    <message>
        <source>the limit, as %1, of</source>
        <translation>当 %1 时取极限</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 的平方</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 的 %2 次方，</translation>
    </message>
    <message>
        <source>the fraction %1, over %2, end of fraction,</source>
        <translation>分式，分子 %1，分母 %2，分式结束，</translation>
    </message>
    <message>
        <source>%1 over %2,</source>
        <translation>%2 分之 %1，</translation>
    </message>
    <message>
        <source>the square root of %1 end of root,</source>
        <translation>根号 %1 根号结束，</translation>
    </message>
    <message>
        <source>open bracket %1 close bracket</source>
        <translation>左括号 %1 右括号</translation>
    </message>
    <message>
        <source>%1 dot</source>
        <translation>%1 一点</translation>
    </message>
    <message>
        <source>%1 double dot</source>
        <translation>%1 两点</translation>
    </message>
    <message>
        <source>row %1: %2;</source>
        <translation>第 %1 行：%2；</translation>
    </message>
    <message>
        <source>Time to the first flip, up to %1 s</source>
        <translation>首次翻转的时间，最长 %1 s</translation>
    </message>
    <message>
        <source>Lyapunov exponent over %1 s</source>
        <translation>%1 s 内的李雅普诺夫指数</translation>
    </message>
    <message>
        <source>Final angle after %1 s</source>
        <translation>%1 s 后的最终角度</translation>
    </message>
    <message>
        <source>Over this time, even regular motion may read %1 per s.</source>
        <translation>在这段时间内，即使是规则运动，测得的值也可能达到每秒 %1。</translation>
    </message>
    <message>
        <source>Separation of A and B</source>
        <translation>A 与 B 的差距</translation>
    </message>
    <message>
        <source>This needs a twin, B, that starts a little apart from A.</source>
        <translation>这需要一个孪生摆 B，其起始位置与 A 略有不同。</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>差距</translation>
    </message>
    <message>
        <source>slope %1 per s</source>
        <translation>斜率为每秒 %1</translation>
    </message>
    <message>
        <source>split</source>
        <translation>分开</translation>
    </message>
    <message>
        <source>Split at %1 s</source>
        <translation>在 %1 s 时分开</translation>
    </message>
    <message>
        <source>Not split yet</source>
        <translation>尚未分开</translation>
    </message>
    <message>
        <source>Lyapunov exponent</source>
        <translation>李雅普诺夫指数</translation>
    </message>
    <message>
        <source>λ = %1 per s</source>
        <translation>λ = 每秒 %1</translation>
    </message>
    <message>
        <source>chaos ends near %1 s</source>
        <translation>混沌约在 %1 s 时结束</translation>
    </message>
    <message>
        <source>Chaotic for about %1 s</source>
        <translation>混沌持续约 %1 s</translation>
    </message>
    <message>
        <source>A Poincaré section needs the double pendulum, or a drive: set links to 2.</source>
        <translation>庞加莱截面需要双摆或驱动：请把节数设为 2。</translation>
    </message>
    <message>
        <source>Poincaré section at %1 J</source>
        <translation>%1 J 时的庞加莱截面</translation>
    </message>
    <message>
        <source>A dot marks each time that the first rod swings through the bottom to the right. Rings are regular motion, and a sea of dots is chaos.</source>
        <translation>第一根摆杆每次向右摆过最低点，就记下一个点。圆环表示规则运动，成片的点海表示混沌。</translation>
    </message>
    <message>
        <source>%1, not from rest</source>
        <translation>%1，非静止释放</translation>
    </message>
    <message>
        <source>Every start has %1. For a map from rest, set the starting rates to 0.</source>
        <translation>每个初始状态都有 %1。要得到由静止释放的混沌图，请把初始角速度设为 0。</translation>
    </message>
    <message>
        <source>%1 pendulums after %2 s</source>
        <translation>%2 s 后的 %1 个摆</translation>
    </message>
    <message>
        <source>Try longer rods, more even masses or less damping.</source>
        <translation>请试试加长摆杆、让各质量更接近，或减小阻尼。</translation>
    </message>
    <message>
        <source>A small difference doubles every %1 s.</source>
        <translation>微小的差距每 %1 s 增大一倍。</translation>
    </message>
    <message>
        <source>A small difference halves every %1 s.</source>
        <translation>微小的差距每 %1 s 减小一半。</translation>
    </message>
    <message>
        <source>That is over the first %1 s. The motion is chaotic for about %2 s, and then friction calms it.</source>
        <translation>这是前 %1 s 的结果。混沌持续约 %2 s，随后摩擦使运动平静下来。</translation>
    </message>
    <message>
        <source>The motion is chaotic.</source>
        <translation>运动是混沌的。</translation>
    </message>
    <message>
        <source>The motion is chaotic for about %1 s, and then it settles.</source>
        <translation>混沌持续约 %1 s，随后运动趋于稳定。</translation>
    </message>
    <message>
        <source>The motion is chaotic for about %1 s, and then seems regular.</source>
        <translation>混沌持续约 %1 s，随后运动看起来是规则的。</translation>
    </message>
    <message>
        <source>After brief signs of chaos, the motion settles.</source>
        <translation>短暂出现混沌迹象后，运动趋于稳定。</translation>
    </message>
    <message>
        <source>The motion settles.</source>
        <translation>运动趋于稳定。</translation>
    </message>
    <message>
        <source>So far that cannot be told from zero.</source>
        <translation>目前还无法把它与零区分开。</translation>
    </message>
    <message>
        <source>That cannot be told from zero: there is no sign of chaos.</source>
        <translation>无法把它与零区分开：没有混沌的迹象。</translation>
    </message>
    <message>
        <source>There are signs of chaos, but too few for this run to decide.</source>
        <translation>有混沌的迹象，但太少，凭这次运行还不能断定。</translation>
    </message>
    <message>
        <source>This run is too short to tell chaos from order.</source>
        <translation>这次运行太短，无法区分混沌与有序。</translation>
    </message>
    <message>
        <source>The motion is too stiff to measure.</source>
        <translation>运动的刚性太强，无法测量。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>λ = %1 per s.</source>
        <translation>λ = 每秒 %1。</translation>
    </message>
    <message>
        <source>A and B split at %1 s.</source>
        <translation>A 和 B 在 %1 s 时分开。</translation>
    </message>
    <message>
        <source>A and B have not split.</source>
        <translation>A 和 B 尚未分开。</translation>
    </message>
    <message>
        <source>Until then the slope is %1 per s.</source>
        <translation>在此之前，斜率为每秒 %1。</translation>
    </message>
    <message>
        <source>The slope is %1 per s.</source>
        <translation>斜率为每秒 %1。</translation>
    </message>
    <message>
        <source>The difference has grown in proportion to time.</source>
        <translation>差距与时间成正比地增大。</translation>
    </message>
    <message>
        <source>The run does not show by what law the difference grew.</source>
        <translation>从这次运行看不出差距按什么规律增大。</translation>
    </message>
    <message>
        <source>Of late the difference has hardly grown.</source>
        <translation>最近差距几乎没有增大。</translation>
    </message>
    <message>
        <source>So far the difference follows no clear law.</source>
        <translation>到目前为止，差距没有明显的规律。</translation>
    </message>
    <message>
        <source>The path is the true one for at least %1 s.</source>
        <translation>至少在 %1 s 内，这条轨迹是真实的。</translation>
    </message>
    <message>
        <source>The path is the true one until %1 s. After that it is only a likely one.</source>
        <translation>%1 s 之前的轨迹是真实的。此后它只是一条可能的轨迹。</translation>
    </message>
    <message>
        <source>The path is the true one until at least %1 s. After that even the much finer shadow run cannot tell.</source>
        <translation>至少在 %1 s 之前，轨迹是真实的。此后，即使精细得多的对照计算也无法判断。</translation>
    </message>
    <message>
        <source>The path is the true one until %1 s, where the run stops. Try a smaller step, or the guard.</source>
        <translation>%1 s 之前的轨迹是真实的，运行在此停止。请试试减小步长，或开启精度保护。</translation>
    </message>
    <message>
        <source>Too stiff to follow</source>
        <translation>刚性太强，无法计算</translation>
    </message>
    <message>
        <source>No flip within %1 s</source>
        <translation>%1 s 内未翻转</translation>
    </message>
    <message>
        <source>Flips after %1 s</source>
        <translation>%1 s 后翻转</translation>
    </message>
    <message>
        <source>Exponent %1 per s over %2 s</source>
        <translation>%2 s 内的指数为每秒 %1</translation>
    </message>
    <message>
        <source>Ends at %1</source>
        <translation>最终角度为 %1</translation>
    </message>
    <message>
        <source>Too stiff to follow: %1 of the starts.</source>
        <translation>刚性太强而无法计算的初始状态：%1。</translation>
    </message>
    <message>
        <source>Slow motion: the cloud has reached %1 s.</source>
        <translation>慢动作：摆云已算到 %1 s。</translation>
    </message>
    <message>
        <source>A cloud has 1 to %1 pendulums</source>
        <translation>摆云可包含 1 至 %1 个摆</translation>
    </message>
    <message>
        <source>A cloud is from %1 rad to a whole turn wide</source>
        <translation>摆云的宽度范围是 %1 rad 至一整圈</translation>
    </message>
    <message>
        <source>Offset of θ₁</source>
        <translation>θ₁ 的偏移量</translation>
    </message>
    <message>
        <source>Direction of the last rod</source>
        <translation>最后一根摆杆的方向</translation>
    </message>
    <message>
        <source>Time to flip</source>
        <translation>翻转所需时间</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>no flip</source>
        <translation>未翻转</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size</source>
        <translation>内存不足，无法生成这么大的图片</translation>
    </message>
    <message>
        <source>A map is over two starting angles, and a single pendulum has only one: set links to 2 or more</source>
        <translation>混沌图需要两个初始角度，而单摆只有一个：请把节数设为 2 或更多</translation>
    </message>
    <message>
        <source>A map has 1 to %1 px a side</source>
        <translation>混沌图的边长为 1 至 %1 px</translation>
    </message>
    <message>
        <source>A map&apos;s angles must rise by at least %1 rad, within %2</source>
        <translation>混沌图的角度必须至少增大 %1 rad，且在 %2 以内</translation>
    </message>
    <message>
        <source>A map needs a duration above 0 s</source>
        <translation>混沌图的时长必须大于 0 s</translation>
    </message>
    <message>
        <source>A map&apos;s tolerance is from %1 to %2</source>
        <translation>混沌图的容差范围是 %1 至 %2</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Phase lag</source>
        <translation>相位滞后</translation>
    </message>
    <message>
        <source>Strobed angle</source>
        <translation>频闪角度</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>theory</source>
        <translation>理论</translation>
    </message>
    <message>
        <source>small-swing theory</source>
        <translation>小角度理论</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Does not repeat</source>
        <translation>不重复</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>未确定</translation>
    </message>
    <message>
        <source>Going up</source>
        <translation>递增</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>递减</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1–%2 图像</translation>
    </message>
    <message>
        <source>Small-swing theory has no curve for this.</source>
        <translation>小角度理论没有对应的曲线。</translation>
    </message>
    <message>
        <source>Strobed section</source>
        <translation>频闪截面</translation>
    </message>
    <message>
        <source>A dot marks the last rod once in each cycle of the drive. A few dots are a motion that repeats, and folded streaks are a strange attractor.</source>
        <translation>每个驱动周期用一个点记下最后一根摆杆的状态。只有几个点，表示运动是重复的；折叠的条纹则是奇异吸引子。</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Too stiff</source>
        <translation>刚性太强</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>周期 %1</translation>
    </message>
    <message>
        <source>No repeat</source>
        <translation>不重复</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>未稳定</translation>
    </message>
    <message>
        <source>No lag</source>
        <translation>无滞后</translation>
    </message>
    <message>
        <source>No period</source>
        <translation>无周期</translation>
    </message>
    <message>
        <source>On the way up it jumps at %1.</source>
        <translation>递增时在 %1 处跳变。</translation>
    </message>
    <message>
        <source>On the way down it jumps at %1.</source>
        <translation>递减时在 %1 处跳变。</translation>
    </message>
    <message>
        <source>Where the branches part, the swing depends on its past.</source>
        <translation>在两个分支分开的地方，摆动取决于先前的经历。</translation>
    </message>
    <message>
        <source>The curve jumps at %1.</source>
        <translation>曲线在 %1 处跳变。</translation>
    </message>
    <message>
        <source>The curve has jumps, the first at %1.</source>
        <translation>曲线有多处跳变，第一处在 %1。</translation>
    </message>
    <message>
        <source>Beside a jump, another start may keep up quite another swing.</source>
        <translation>在跳变附近，换一个初始状态，就可能维持完全不同的摆动。</translation>
    </message>
    <message>
        <source>%1 going up, %2 going down, at %3</source>
        <translation>在 %3 处，递增时为 %1，递减时为 %2</translation>
    </message>
    <message>
        <source>Peak %1 at %2</source>
        <translation>峰值 %1，位于 %2</translation>
    </message>
    <message>
        <source>Least %1 at %2</source>
        <translation>最小值 %1，位于 %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 处：%1</translation>
    </message>
    <message>
        <source>The spring shrinks to nothing, or is too violent to follow: %1 of the points.</source>
        <translation>弹簧长度缩为零，或运动太剧烈而无法计算的点：%1。</translation>
    </message>
    <message>
        <source>Not settled, and marked: %1 of the points.</source>
        <translation>尚未稳定并已标出的点：%1。</translation>
    </message>
    <message>
        <source>Without friction the start never dies away.</source>
        <translation>没有摩擦，起始的影响永远不会消失。</translation>
    </message>
    <message>
        <source>No steady period: %1 of the points.</source>
        <translation>没有稳定周期的点：%1。</translation>
    </message>
    <message>
        <source>A sweep measures at most %1 cycles of the drive: shorten its duration</source>
        <translation>一次扫描最多测量 %1 个驱动周期：请缩短时长</translation>
    </message>
    <message>
        <source>A strobe needs a duration of one cycle of the drive or more, which is %1 s</source>
        <translation>频闪的时长至少要有一个驱动周期，即 %1 s</translation>
    </message>
    <message>
        <source>A sweep holds at most %1 million strobes: use fewer points, or a shorter duration</source>
        <translation>一次扫描最多容纳 %1 百万个频闪点：请减少点数或缩短时长</translation>
    </message>
    <message>
        <source>A sweep has 1 to %1 points</source>
        <translation>一次扫描可有 1 至 %1 个点</translation>
    </message>
    <message>
        <source>%1 is of a link that the chain does not have</source>
        <translation>%1 所属的那一节在这个摆中不存在</translation>
    </message>
    <message>
        <source>%1 has no effect unless that kind of drive is on</source>
        <translation>只有开启相应类型的驱动，%1 才起作用</translation>
    </message>
    <message>
        <source>%1 has no effect on this pendulum</source>
        <translation>%1 对这个摆不起作用</translation>
    </message>
    <message>
        <source>A strobe or a lag needs a drive: choose a torque, or shake the pivot</source>
        <translation>测量频闪或滞后需要驱动：请选择力矩，或让悬点振动</translation>
    </message>
    <message>
        <source>A sweep that carries the motion on has only one start, so it cannot vary that</source>
        <translation>延续运动的扫描只有一个初始状态，因此不能改变它</translation>
    </message>
    <message>
        <source>Only an amplitude or a lag can be swept both ways at once</source>
        <translation>只有振幅或滞后可以同时双向扫描</translation>
    </message>
    <message>
        <source>%1 has the range %2</source>
        <translation>%1 的范围是 %2</translation>
    </message>
    <message>
        <source>A sweep with a spring has no exponent, and a bounce has no strobed angle</source>
        <translation>有弹簧时的扫描没有指数，上下振动也没有频闪角度</translation>
    </message>
    <message>
        <source>give 2 to %1 options, one to a line</source>
        <translation>请给出 2 至 %1 个选项，每行一个</translation>
    </message>
    <message>
        <source>choose the right option</source>
        <translation>请选出正确选项</translation>
    </message>
    <message>
        <source>give the right answer</source>
        <translation>请给出正确答案</translation>
    </message>
    <message>
        <source>give a tolerance, such as 0.01 or 2%</source>
        <translation>请给出容差，如 0.01 或 2%</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>长度超过 %1 个字符</translation>
    </message>
    <message>
        <source>its answer is a value that is no longer hidden</source>
        <translation>它的答案是一个已不再隐藏的值</translation>
    </message>
    <message>
        <source>write what it asks</source>
        <translation>请写出题目内容</translation>
    </message>
    <message>
        <source>%1: its range should go from a smaller value to a larger.</source>
        <translation>%1：范围应从较小的值到较大的值。</translation>
    </message>
    <message>
        <source>%1: its range would leave the link with no mass.</source>
        <translation>%1：此范围会使这一节没有质量。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Group codes</source>
        <translation>小组代码</translation>
    </message>
    <message>
        <source>For some groups</source>
        <translation>对某些小组</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>a tolerance cannot be below zero</source>
        <translation>容差不能小于零</translation>
    </message>
    <message>
        <source>%1 cannot be hidden; a length, a mass, gravity, a stiffness, friction or a number of the drive can</source>
        <translation>%1 不能隐藏；可以隐藏的有长度、质量、重力加速度、劲度系数、摩擦或驱动的某个数值</translation>
    </message>
    <message>
        <source>its range should go from a smaller value to a larger</source>
        <translation>范围应从较小的值到较大的值</translation>
    </message>
    <message>
        <source>&quot;option_ids&quot; needs one entry for each option</source>
        <translation>&quot;option_ids&quot; 中每个选项都要有一项</translation>
    </message>
    <message>
        <source>free text has no &quot;answer&quot; and no &quot;options&quot;</source>
        <translation>简答题没有 &quot;answer&quot;，也没有 &quot;options&quot;</translation>
    </message>
    <message>
        <source>its question needs &quot;ask&quot;</source>
        <translation>题目需要 &quot;ask&quot;</translation>
    </message>
    <message>
        <source>a number&apos;s &quot;answer&quot; needs a &quot;tolerance&quot;, such as 0.01 or &quot;2%&quot;</source>
        <translation>数值题的 &quot;answer&quot; 需要 &quot;tolerance&quot;，如 0.01 或 &quot;2%&quot;</translation>
    </message>
    <message>
        <source>question %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters</source>
        <translation>%1 超过 %2 个字符</translation>
    </message>
    <message>
        <source>there are more than %1</source>
        <translation>数量超过 %1 个</translation>
    </message>
    <message>
        <source>the code cannot be changed after a reveal</source>
        <translation>揭晓后不能更改代码</translation>
    </message>
    <message>
        <source>it cannot be left empty</source>
        <translation>不能留空</translation>
    </message>
    <message>
        <source>%1 is not on your teacher’s list</source>
        <translation>%1 不在老师的列表中</translation>
    </message>
    <message>
        <source>type your group’s code first</source>
        <translation>请先输入你的小组代码</translation>
    </message>
    <message>
        <source>Your value is good, but its uncertainty is wider than careful readings would give.</source>
        <translation>你的数值不错，但不确定度比仔细测量应得到的要大。</translation>
    </message>
    <message>
        <source>Your value is good, but its uncertainty is too small. Look at the worst lines.</source>
        <translation>你的数值不错，但不确定度太小了。请看看最陡和最平缓的直线。</translation>
    </message>
    <message>
        <source>it needs &quot;text&quot;</source>
        <translation>需要 &quot;text&quot;</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>it needs &quot;steps&quot;</source>
        <translation>需要 &quot;steps&quot;</translation>
    </message>
    <message>
        <source>settings were changed during the run</source>
        <translation>运行中更改过设置</translation>
    </message>
    <message>
        <source>Tip speed: 0</source>
        <translation>末端速率：0</translation>
    </message>
    <message>
        <source>%1 timed live</source>
        <translation>%1 次为实时测量</translation>
    </message>
    <message>
        <source>%1 simulated</source>
        <translation>%1 次为模拟</translation>
    </message>
    <message>
        <source>%1 with typed readings</source>
        <translation>%1 次为手动输入读数</translation>
    </message>
    <message>
        <source>Trials: %1.</source>
        <translation>试验：%1。</translation>
    </message>
    <message>
        <source>Each timing is of %1 swings, and the period is their mean over that number.</source>
        <translation>每次计时包含 %1 次全振动，周期等于各次计时的平均值除以该次数。</translation>
    </message>
    <message>
        <source>Repeats are averaged, and uncertain by half their range.</source>
        <translation>重复测量取平均值，不确定度为极差的一半。</translation>
    </message>
    <message>
        <source>Repeats are averaged, and uncertain by their standard error.</source>
        <translation>重复测量取平均值，不确定度为其标准误差。</translation>
    </message>
    <message>
        <source>The result is %1.</source>
        <translation>结果为 %1。</translation>
    </message>
    <message>
        <source>Left out, as they have the group code %1: %2.</source>
        <translation>因小组代码为 %1 而未计入的试验数：%2。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>after the reveal</source>
        <translation>揭晓之后</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>The hidden values were revealed.</source>
        <translation>隐藏值已被揭晓。</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>* From a typed reading.</source>
        <translation>* 来自手动输入的读数。</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>小组 %1</translation>
    </message>
    <message>
        <source>A picture of this size has room for a font of %1 pt at most.</source>
        <translation>这种尺寸的图片最多只能用 %1 pt 的字号。</translation>
    </message>
    <message>
        <source>Its text is %1 pt, which is hard to read in print. A larger picture, or one that shows less, has room for more</source>
        <translation>其文字为 %1 pt，打印后难以看清。增大图片或减少显示的内容，就能用更大的字号</translation>
    </message>
    <message>
        <source>%1 is no whole site of Pendula, as scripts/package-web makes it: it lacks %2</source>
        <translation>%1 不是 scripts/package-web 生成的完整 Pendula 网站：缺少 %2</translation>
    </message>
    <message>
        <source>The site is half updated, or is not Pendula’s. Load it afresh, and try again</source>
        <translation>该网站只更新了一部分，或者不是 Pendula 的网站。请重新加载后再试</translation>
    </message>
    <message>
        <source>A package needs a lesson or an assignment. For an experiment alone, use the embed code</source>
        <translation>打包需要课程或作业。如果只有实验，请使用嵌入代码</translation>
    </message>
    <message>
        <source>This size is above H.264 level 5.1, so some phones, televisions and browsers will not play the video. 2560 × 1440 is within it</source>
        <translation>此尺寸超出了 H.264 的 5.1 级，有些手机、电视和浏览器将无法播放该视频。2560 × 1440 在限度之内</translation>
    </message>
    <message>
        <source>Let it swing. The period comes after a few swings.</source>
        <translation>让它继续摆动。几次全振动后就会得出周期。</translation>
    </message>
    <message>
        <source>The swing grows or is kept up, so its period need not be its own. Let it swing freely.</source>
        <translation>摆动在增大或被外力维持，所以测得的未必是它的固有周期。请让它自由摆动。</translation>
    </message>
    <message>
        <source>That does not swing as a pendulum does yet. Let it swing across the picture, and tap the bob again.</source>
        <translation>它的运动还不像摆。请让它在画面中左右摆动，再点击摆球。</translation>
    </message>
    <message>
        <source>That does not swing as a pendulum does yet. Let go of the phone, and hang it so that it cannot twist.</source>
        <translation>它的运动还不像摆。请松开手机，并把它挂成不会扭转的样子。</translation>
    </message>
    <message>
        <source>The phone swings in two ways, with periods of %1 s and %2 s.</source>
        <translation>手机同时以两种方式摆动，周期分别为 %1 s 和 %2 s。</translation>
    </message>
    <message>
        <source>Hang it from two threads, so that it cannot twist.</source>
        <translation>请用两根细线悬挂，使它不能扭转。</translation>
    </message>
    <message>
        <source>Type its length, which tells the swing from the twist.</source>
        <translation>请输入摆长，以便区分摆动和扭转。</translation>
    </message>
    <message>
        <source>Check the length, from the pivot to the bob’s middle, and that this timing is of that length.</source>
        <translation>请检查摆长（从悬点到摆球中心），并确认这次计时用的就是该摆长。</translation>
    </message>
    <message>
        <source>Did you mean %1? Then type the unit too.</source>
        <translation>你是指 %1 吗？那么请把单位也输入进去。</translation>
    </message>
    <message>
        <source>With %1 m, g would be %2 m/s², so that is no result.</source>
        <translation>若摆长为 %1 m，g 将为 %2 m/s²，因此这个结果不成立。</translation>
    </message>
    <message>
        <source>The amplitude is %1 at first, and %2 at last.</source>
        <translation>振幅起初为 %1，最后为 %2。</translation>
    </message>
    <message>
        <source>These swings take %1 s. T is for a small swing, which is %2 % quicker.</source>
        <translation>这些摆动的周期为 %1 s。T 是小幅摆动的周期，要短 %2%。</translation>
    </message>
    <message>
        <source>The picture hardly tells how wide the swing is, which makes T less sure.</source>
        <translation>从画面很难判断摆幅，因此 T 不那么可靠。</translation>
    </message>
    <message>
        <source>The decay constant is %1 per s, and Q is %2.</source>
        <translation>衰减常数为每秒 %1，Q 为 %2。</translation>
    </message>
    <message>
        <source>It has not died away enough to give the damping.</source>
        <translation>衰减还不够明显，无法得出阻尼。</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>小组代码</translation>
    </message>
    <message>
        <source>Hand-out %1, the next that you make</source>
        <translation>分发批次 %1，即你下一次的分发</translation>
    </message>
    <message>
        <source>Copies that name no hand-out beside the group code</source>
        <translation>小组代码旁未注明分发批次的副本</translation>
    </message>
    <message>
        <source>Hand-out %1, the latest</source>
        <translation>分发批次 %1，即最近一次</translation>
    </message>
    <message>
        <source>T² against L, for all groups</source>
        <translation>各组的 T²–L 图像</translation>
    </message>
    <message>
        <source>No group has a result.</source>
        <translation>还没有小组得出结果。</translation>
    </message>
    <message>
        <source>An outlier’s readings</source>
        <translation>离群结果的读数</translation>
    </message>
    <message>
        <source>The groups’ values of g</source>
        <translation>各组的 g 值</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>小组</translation>
    </message>
    <message>
        <source>it has more than %1 rows</source>
        <translation>行数超过 %1</translation>
    </message>
    <message>
        <source>none of its rows has an ID or an e-mail address</source>
        <translation>没有任何一行含有 ID 或电子邮件地址</translation>
    </message>
    <message>
        <source>a class list needs a row of headings, with Name and either ID or Email</source>
        <translation>班级名单需要一行表头，其中要有 Name，以及 ID 或 Email</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>全班结果</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>小组</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>It needs lengths under L, and periods under T or timings under t₁.</source>
        <translation>L 列中需要有摆长，T 列中需要有周期或 t₁ 列中有计时。</translation>
    </message>
    <message>
        <source>Its periods do not grow with its lengths.</source>
        <translation>其周期没有随摆长增大。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>%1, an outlier</source>
        <translation>%1，离群值</translation>
    </message>
    <message>
        <source>It has the same readings as %1, so it counts once.</source>
        <translation>它的读数与 %1 相同，因此只计一次。</translation>
    </message>
    <message>
        <source>A mean needs the results of two groups.</source>
        <translation>求平均值需要两个小组的结果。</translation>
    </message>
    <message numerus="yes">
        <source>That is the mean of %n groups, with its standard error.</source>
        <translation>
            <numerusform>这是 %n 个小组的平均值及其标准误差。</numerusform>
        </translation>
    </message>
    <message>
        <source>One outlier is left out.</source>
        <translation>已剔除 1 个离群值。</translation>
    </message>
    <message numerus="yes">
        <source>%n outliers are left out.</source>
        <translation>
            <numerusform>已剔除 %n 个离群值。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted: %1, for the reasons below.</source>
        <translation>未计入：%1，原因见下。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>It is an outlier.</source>
        <translation>这是离群值。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Score: %1 out of %2</source>
        <translation>得分：%1，满分 %2</translation>
    </message>
    <message>
        <source>%1, with some text not marked yet</source>
        <translation>%1，部分简答题尚未批改</translation>
    </message>
    <message>
        <source>You gave no answer.</source>
        <translation>你没有作答。</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>你的答案：%1</translation>
    </message>
    <message>
        <source>Mark: %1 out of 1</source>
        <translation>得分：%1，满分 1</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>正确答案：%1</translation>
    </message>
    <message>
        <source>No ID or e-mail address, which a class list can give: %1.</source>
        <translation>缺少 ID 或电子邮件地址（可由班级名单提供）：%1。</translation>
    </message>
    <message>
        <source>No ID or e-mail address, since they match no one or several on the class list: %1.</source>
        <translation>在班级名单中没有匹配的人或匹配到多人，因此缺少 ID 或电子邮件地址：%1。</translation>
    </message>
    <message>
        <source>No grade, since their hand-ins have different scores. Leave all but one out: %1.</source>
        <translation>几份答卷的得分不同，因此没有成绩。请只保留一份：%1。</translation>
    </message>
    <message>
        <source>No grade until you have marked all their text: %1.</source>
        <translation>批改完其全部简答题后才有成绩：%1。</translation>
    </message>
    <message>
        <source>Check these grades against the status in the table of marks: %1.</source>
        <translation>请对照成绩表中的状态核对这些成绩：%1。</translation>
    </message>
    <message>
        <source>They sent nothing that can be marked: %1.</source>
        <translation>没有提交可批改的内容：%1。</translation>
    </message>
    <message>
        <source>On the list, with no hand-in: %1.</source>
        <translation>在名单上，但未交答卷：%1。</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1；另有 %2 个</translation>
    </message>
    <message>
        <source>it is no Pendula file</source>
        <translation>它不是 Pendula 文件</translation>
    </message>
    <message>
        <source>it is a zip within two others. Unpack it</source>
        <translation>它是嵌套在另外两层压缩包中的 zip。请先解压</translation>
    </message>
    <message>
        <source>it holds no Pendula file</source>
        <translation>其中没有 Pendula 文件</translation>
    </message>
    <message>
        <source>it is larger than 8 MB, the most that a scene may be</source>
        <translation>它超过了场景的大小上限 8 MB</translation>
    </message>
    <message>
        <source>its zip holds more than 256 MB. Unpack that</source>
        <translation>它所在的 zip 内容超过 256 MB。请先解压</translation>
    </message>
    <message>
        <source>That is a pupils’ copy. Marking needs the teacher’s own file</source>
        <translation>那是学生副本。批改需要教师自己的文件</translation>
    </message>
    <message>
        <source>The teacher’s file has no assignment and no lesson</source>
        <translation>教师文件中既没有作业，也没有课程</translation>
    </message>
    <message>
        <source>Question %1 is practice, since pupils could reveal its answer.</source>
        <translation>第 %1 题只算练习，因为学生可以揭晓其答案。</translation>
    </message>
    <message>
        <source>Questions %1 are practice, since pupils could reveal their answers.</source>
        <translation>第 %1 题只算练习，因为学生可以揭晓这些题的答案。</translation>
    </message>
    <message>
        <source>it has no name and no answers</source>
        <translation>既没有姓名，也没有答案</translation>
    </message>
    <message>
        <source>the same as %1</source>
        <translation>与 %1 相同</translation>
    </message>
    <message>
        <source>%1 has this name, with other work</source>
        <translation>%1 也用此姓名，但内容不同</translation>
    </message>
    <message>
        <source>its code is not on the list</source>
        <translation>其代码不在列表中</translation>
    </message>
    <message>
        <source>it was not done in a copy that you handed out</source>
        <translation>它不是在你分发的副本中完成的</translation>
    </message>
    <message>
        <source>it has no assignment and no lesson</source>
        <translation>其中既没有作业，也没有课程</translation>
    </message>
    <message>
        <source>it is called %1</source>
        <translation>它的名称是 %1</translation>
    </message>
    <message>
        <source>it asks other questions</source>
        <translation>它的题目不同</translation>
    </message>
    <message>
        <source>its title or its hidden values differ</source>
        <translation>它的标题或隐藏值不同</translation>
    </message>
    <message>
        <source>it differs in a locked setting: %1</source>
        <translation>它有一项锁定的设置不同：%1</translation>
    </message>
    <message>
        <source>question %1 was not asked</source>
        <translation>其中没有第 %1 题</translation>
    </message>
    <message>
        <source>question %1 was asked differently</source>
        <translation>第 %1 题的问法不同</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2 人中 %1 人答对</translation>
    </message>
    <message>
        <source>%1 · %2 said: %3</source>
        <translation>%1 · %2 人回答：%3</translation>
    </message>
    <message>
        <source>Fewer than half got question %1 right.</source>
        <translation>答对第 %1 题的人不到一半。</translation>
    </message>
    <message>
        <source>Fewer than half got questions %1 right.</source>
        <translation>第 %1 题的答对人数都不到一半。</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>A repeat</source>
        <translation>重复测量</translation>
    </message>
    <message>
        <source>An uncertainty</source>
        <translation>不确定度</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1 is not a column; the nearest is %2</source>
        <translation>%1 不是列；最接近的是 %2</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确值</translation>
    </message>
    <message>
        <source>These values are too large to plot.</source>
        <translation>这些值太大，无法作图。</translation>
    </message>
    <message>
        <source>Notebook: %1 against %2</source>
        <translation>记录本：%1–%2 图像</translation>
    </message>
    <message>
        <source>Each row of the table becomes a point.</source>
        <translation>表格的每一行对应一个点。</translation>
    </message>
    <message>
        <source>Record a trial, and it appears here.</source>
        <translation>记录一次试验，它就会显示在这里。</translation>
    </message>
    <message>
        <source>No trial has both of these values.</source>
        <translation>没有哪次试验同时含有这两个值。</translation>
    </message>
    <message>
        <source>Residuals of %1</source>
        <translation>%1 的残差</translation>
    </message>
    <message>
        <source>Choose a fit with Analyse, above the table.</source>
        <translation>请用表格上方的“分析”选择拟合方式。</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>it is unclear how much is divided by: add brackets</source>
        <translation>除数的范围不明确：请加括号</translation>
    </message>
    <message>
        <source>it rests on itself, or on too many other formulas</source>
        <translation>它引用了自身，或依赖的其他公式太多</translation>
    </message>
    <message>
        <source>a formula works in SI, and is turned into %1 for you. Add it again without the %2</source>
        <translation>公式按国际单位制计算，并会自动换算成 %1。请去掉 %2 后重新添加</translation>
    </message>
    <message>
        <source>this formula gives a number in %1, which cannot be turned into %2</source>
        <translation>此公式的结果以 %1 为单位，无法换算成 %2</translation>
    </message>
    <message>
        <source>A fit needs at least three different means.</source>
        <translation>拟合至少需要三个不同的平均值。</translation>
    </message>
    <message>
        <source>A fit needs at least three trials.</source>
        <translation>拟合至少需要三次试验。</translation>
    </message>
    <message>
        <source>A fit needs trials that differ across the graph.</source>
        <translation>拟合需要横坐标不同的试验。</translation>
    </message>
    <message>
        <source>A power law needs values above zero.</source>
        <translation>幂函数拟合要求数值大于零。</translation>
    </message>
    <message>
        <source>An exponential needs values above zero.</source>
        <translation>指数函数拟合要求数值大于零。</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 不是 %2 之一</translation>
    </message>
    <message>
        <source>These values are too large for a fit.</source>
        <translation>这些值太大，无法拟合。</translation>
    </message>
    <message>
        <source>The points scatter more than their error bars allow, so the uncertainties are made %1 times as wide.</source>
        <translation>数据点的分散程度超出了误差棒允许的范围，因此不确定度已扩大为原来的 %1 倍。</translation>
    </message>
    <message>
        <source>The fit is weighted, and its uncertainties come from the error bars.</source>
        <translation>这是加权拟合，其不确定度由误差棒得出。</translation>
    </message>
    <message>
        <source>Some points have no error bar, so all count the same.</source>
        <translation>有些点没有误差棒，因此所有点的权重相同。</translation>
    </message>
    <message>
        <source>Ideal instruments leave no scatter. Try Real instruments, under Measure.</source>
        <translation>理想仪器的读数没有离散。请试试“测量”中的“真实仪器”。</translation>
    </message>
    <message>
        <source>All points count the same, and their scatter gives the uncertainties.</source>
        <translation>所有点的权重相同，不确定度由它们的分散程度得出。</translation>
    </message>
    <message>
        <source>slope %1
intercept %2</source>
        <translation>斜率 %1
截距 %2</translation>
    </message>
    <message>
        <source>power %1
%2 at %3 = %4</source>
        <translation>幂指数 %1
%3 = %4 时为 %2</translation>
    </message>
    <message>
        <source>rate %1
%2 at %3 = 0</source>
        <translation>增长率 %1
%3 = 0 时为 %2</translation>
    </message>
    <message>
        <source>per %1</source>
        <translation>每 %1</translation>
    </message>
    <message>
        <source>The error bars are too wide for a steepest line.</source>
        <translation>误差棒太宽，画不出最陡的直线。</translation>
    </message>
    <message>
        <source>The steepest and shallowest lines need error bars.</source>
        <translation>画最陡和最平缓的直线需要误差棒。</translation>
    </message>
    <message>
        <source>The points scatter too widely for a steepest and a shallowest line.</source>
        <translation>数据点太分散，画不出最陡和最平缓的直线。</translation>
    </message>
    <message>
        <source>Steepest %1, shallowest %2: half their difference is %3.</source>
        <translation>最陡为 %1，最平缓为 %2：两者之差的一半为 %3。</translation>
    </message>
    <message>
        <source>No line meets every error bar, so these two use the first and last.</source>
        <translation>没有直线能穿过所有误差棒，因此这两条直线只用了首尾两个误差棒。</translation>
    </message>
    <message>
        <source>With this fit, the result can use %1 and %2.</source>
        <translation>采用这种拟合时，结果中可以使用 %1 和 %2。</translation>
    </message>
    <message>
        <source>The result has no finite value.</source>
        <translation>结果不是有限值。</translation>
    </message>
    <message>
        <source>With %1 against %2, that formula gives a number in %3, and %4 is in %5. Check what is plotted.</source>
        <translation>对于 %1–%2 图像，该公式的结果以 %3 为单位，而 %4 的单位是 %5。请检查作图所用的量。</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>无单位</translation>
    </message>
    <message>
        <source>By them, the result is uncertain by %1.</source>
        <translation>据此，结果的不确定度为 %1。</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>slope %1, so %2 = %3 = %4</source>
        <translation>斜率为 %1，所以 %2 = %3 = %4</translation>
    </message>
    <message>
        <source>Best line, weighted: %1</source>
        <translation>最佳直线（加权）：%1</translation>
    </message>
    <message>
        <source>Best line: %1</source>
        <translation>最佳直线：%1</translation>
    </message>
    <message>
        <source>Steepest line: %1</source>
        <translation>最陡直线：%1</translation>
    </message>
    <message>
        <source>Shallowest line: %1</source>
        <translation>最平缓直线：%1</translation>
    </message>
    <message>
        <source>Uncertainty: (%1 − %2) / 2 = %3</source>
        <translation>不确定度：(%1 − %2) / 2 = %3</translation>
    </message>
    <message>
        <source>The best line’s own standard error gives %1. That is larger, so it is used.</source>
        <translation>由最佳直线自身的标准误差得到 %1。这个值更大，因此采用它。</translation>
    </message>
    <message>
        <source>Uncertainty: the best line’s standard error gives %1.</source>
        <translation>不确定度：由最佳直线的标准误差得到 %1。</translation>
    </message>
    <message>
        <source>%1 is not a key such as own1</source>
        <translation>%1 不是 own1 这样的键名</translation>
    </message>
    <message>
        <source>a formula’s uncertainty follows from those of its columns</source>
        <translation>公式的不确定度由所用各列的不确定度得出</translation>
    </message>
    <message>
        <source>an uncertainty cannot be below zero</source>
        <translation>不确定度不能小于零</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>试验 %1</translation>
    </message>
    <message>
        <source>%1 has more than %2 entries</source>
        <translation>%1 的条目超过 %2 个</translation>
    </message>
    <message>
        <source>That looks like the time of ten swings. Divide it by ten to get the period.</source>
        <translation>这像是 10 次全振动的时间。把它除以 10 才是周期。</translation>
    </message>
    <message>
        <source>Did you time half swings? One whole swing is there and back.</source>
        <translation>你是不是按半次全振动计的时？一去一回才是一次全振动。</translation>
    </message>
    <message>
        <source>Is the length in centimetres? It must be in metres, so 50 cm is 0.50 m.</source>
        <translation>摆长是不是用了厘米？必须以米为单位，50 cm 应写成 0.50 m。</translation>
    </message>
    <message>
        <source>One timing is far from another. Was it of half swings, or mistyped?</source>
        <translation>有一次计时与另一次相差很大。是按半次全振动计的时，还是输错了？</translation>
    </message>
    <message numerus="yes">
        <source>That looks like the time of one swing. Each timing is of %n swings.</source>
        <translation>
            <numerusform>这像是一次全振动的时间。每次计时应包含 %n 次全振动。</numerusform>
        </translation>
    </message>
    <message>
        <source>Is the length in millimetres? It must be in metres, so 500 mm is 0.500 m.</source>
        <translation>摆长是不是用了毫米？必须以米为单位，500 mm 应写成 0.500 m。</translation>
    </message>
    <message>
        <source>Did you time %1 swings? The sheet divides by %2.</source>
        <translation>你测的是不是 %1 次全振动？实验单是除以 %2 的。</translation>
    </message>
    <message>
        <source>The length and the period do not go together. Check both, and the count of swings.</source>
        <translation>摆长与周期不相符。请检查这两个值，以及全振动的次数。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Rows %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Did you divide the time of ten swings by ten?</source>
        <translation>你把 10 次全振动的时间除以 10 了吗？</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, so a sign in column %1 is lost. Save it as CSV in UTF-8, or copy its cells and paste them</source>
        <translation>它不是以 UTF-8 保存的，所以列 %1 中有符号丢失。请把它另存为 UTF-8 编码的 CSV，或复制其单元格后粘贴</translation>
    </message>
    <message>
        <source>%1: %2 is not a number</source>
        <translation>%1：%2 不是数</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>column %1 has no readings of its kind before it</source>
        <translation>列 %1 前面没有同类的读数</translation>
    </message>
    <message>
        <source>it has no column of readings</source>
        <translation>其中没有读数列</translation>
    </message>
    <message>
        <source>a lab sheet has three timings, and column %1 is one more</source>
        <translation>实验单只有三次计时，列 %1 是多出来的</translation>
    </message>
    <message>
        <source>row %1 has more than %2 characters of words</source>
        <translation>第 %1 行的文字超过 %2 个字符</translation>
    </message>
    <message numerus="yes">
        <source>Each time is taken to be that of %n swings.</source>
        <translation>
            <numerusform>每个时间都按 %n 次全振动的时间处理。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 columns are repeats of %2.</source>
        <translation>有 %1 列是 %2 的重复测量。</translation>
    </message>
    <message>
        <source>Each blank cell of %1 repeats the one above.</source>
        <translation>%1 中的每个空白单元格都沿用上一格的值。</translation>
    </message>
    <message>
        <source>it has more columns than can be typed in from that cell on</source>
        <translation>它的列数太多，从该单元格起填不下</translation>
    </message>
    <message>
        <source>%1 is not a unit of %2</source>
        <translation>%1 不是%2的单位</translation>
    </message>
    <message>
        <source>Pasted into %1.</source>
        <translation>已粘贴到 %1中。</translation>
    </message>
    <message>
        <source>T of B</source>
        <translation>B 的 T</translation>
    </message>
    <message>
        <source>Period of B</source>
        <translation>B 的周期</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>秒表</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>秒表</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>刻度尺</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>量角臂</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>量角器</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>θ₁ now</source>
        <translation>当前 θ₁</translation>
    </message>
    <message>
        <source>Present angle of rod 1</source>
        <translation>摆杆 1 的当前角度</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>末端速率</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>能量误差</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分开</translation>
    </message>
    <message>
        <source>Split time of A and B</source>
        <translation>A 与 B 分开的时刻</translation>
    </message>
    <message>
        <source>Amplitude, by the decay meter</source>
        <translation>衰减计测得的振幅</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>Decay constant</source>
        <translation>衰减常数</translation>
    </message>
    <message>
        <source>Quality factor Q</source>
        <translation>品质因数 Q</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>全振动次数</translation>
    </message>
    <message>
        <source>Swings on the stopwatch</source>
        <translation>秒表所计的全振动次数</translation>
    </message>
    <message>
        <source>Live error</source>
        <translation>实测误差</translation>
    </message>
    <message>
        <source>Uncertainty of a period that was timed live</source>
        <translation>实时测得的周期的不确定度</translation>
    </message>
    <message>
        <source>Mean of the timings</source>
        <translation>各次计时的平均值</translation>
    </message>
    <message>
        <source>Timing %1</source>
        <translation>计时 %1</translation>
    </message>
    <message>
        <source>%1 of B</source>
        <translation>B 的%1</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>上下振动</translation>
    </message>
    <message>
        <source>Amplitude of a bounce, by the decay meter</source>
        <translation>衰减计测得的上下振动的振幅</translation>
    </message>
    <message>
        <source>From the pivot to the centre of mass</source>
        <translation>悬点到质心的距离</translation>
    </message>
    <message>
        <source>A camera followed the bob.</source>
        <translation>用摄像头跟踪摆球。</translation>
    </message>
    <message>
        <source>A phone was the bob, and its gyroscope recorded the swings.</source>
        <translation>用手机作摆球，由其陀螺仪记录摆动。</translation>
    </message>
    <message>
        <source>A fit to the swings gives the period, corrected to that of a small swing.</source>
        <translation>对摆动进行拟合得到周期，并修正为小幅摆动的周期。</translation>
    </message>
    <message>
        <source>The motion is computed by %1.</source>
        <translation>运动用 %1 计算。</translation>
    </message>
    <message>
        <source>Whole swings are timed by hand, with a stopwatch.</source>
        <translation>用秒表手动测量若干次全振动的时间。</translation>
    </message>
    <message>
        <source>A gate gives the period to %1, with a scatter of %2.</source>
        <translation>用光电门测量周期，分辨力为 %1，离散度为 %2。</translation>
    </message>
    <message>
        <source>An ideal gate gives the period.</source>
        <translation>用理想的光电门测量周期。</translation>
    </message>
    <message>
        <source>The ruler reads to %1, with a scatter of %2.</source>
        <translation>刻度尺的分度值为 %1，离散度为 %2。</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>试验 %1</translation>
    </message>
    <message>
        <source>Trials %1</source>
        <translation>试验 %1</translation>
    </message>
    <message>
        <source>Phase space, tip</source>
        <translation>相空间，末端</translation>
    </message>
    <message>
        <source>Phase space, rod %1</source>
        <translation>相空间，摆杆 %1</translation>
    </message>
    <message>
        <source>%1 against time</source>
        <translation>%1–时间图像</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>%1 and energy</source>
        <translation>%1与能量</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>separatrix, undriven</source>
        <translation>分界线，无驱动</translation>
    </message>
    <message>
        <source>separatrix</source>
        <translation>分界线</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>第 %1 次运行</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>Spectrum of %1</source>
        <translation>%1 的频谱</translation>
    </message>
    <message>
        <source>The spring is too quick for the spectrum, which goes up to %1 Hz.</source>
        <translation>弹簧振动太快，超出了频谱的上限 %1 Hz。</translation>
    </message>
    <message>
        <source>This does not vary, so it has no spectrum.</source>
        <translation>这个量不变化，所以没有频谱。</translation>
    </message>
    <message>
        <source>A spectrum needs at least three whole swings of this quantity.</source>
        <translation>求频谱至少需要这个量完成三次全振动。</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Column %1 is headed %2, which its numbers cannot be in. Is it right to read it as “%3”?</source>
        <translation>列 %1 的表头是 %2，但其中的数不可能用这个单位。把它当作“%3”读取，对吗？</translation>
    </message>
    <message>
        <source>The assignment has locked or hidden settings that a fit would change. Open another scene first.</source>
        <translation>拟合要更改的设置已被作业锁定或隐藏。请先打开另一个场景。</translation>
    </message>
    <message>
        <source>This is a poor fit: the model misses by %1 % of the swing. Check what the columns are taken for. Or the pendulum may wobble, or the readings be noisy.</source>
        <translation>拟合效果不佳：模型的偏差达摆幅的 %1%。请检查各列被当作什么量。也可能是摆有晃动，或读数噪声较大。</translation>
    </message>
    <message>
        <source>The swing does not die away steadily enough to give Q. If something drives it, the result is wrong.</source>
        <translation>摆动的衰减不够平稳，无法得出 Q。如果有外力驱动它，结果就是错的。</translation>
    </message>
    <message>
        <source>These readings hardly tell how wide the swing is, which makes the result less sure.</source>
        <translation>从这些读数很难判断摆幅，因此结果不那么可靠。</translation>
    </message>
    <message>
        <source>The record ends before the prediction fails, so that may hold for longer.</source>
        <translation>记录在预测失效之前就结束了，所以预测可能在更长时间内有效。</translation>
    </message>
    <message>
        <source>The upper link’s mass lies nearer to its pivot than a rod’s, so the scene only comes near to the fit.</source>
        <translation>上节的质量比均匀杆的更靠近悬点，所以场景只能接近拟合结果。</translation>
    </message>
    <message>
        <source>With no gravity, nothing swings. Give its value, or the length.</source>
        <translation>没有重力就不会摆动。请给出重力加速度的值，或给出摆长。</translation>
    </message>
    <message>
        <source>%1 (poor fit)</source>
        <translation>%1（拟合不佳）</translation>
    </message>
    <message>
        <source>For a length of %1 ± %2 m.</source>
        <translation>按摆长为 %1 ± %2 m 计算。</translation>
    </message>
    <message>
        <source>That is the effective length, for g = %1 m/s².</source>
        <translation>这是等效摆长，按 g = %1 m/s² 计算。</translation>
    </message>
    <message>
        <source>That is from the pivot to the joint, for g = %1 m/s².</source>
        <translation>这是悬点到关节的距离，按 g = %1 m/s² 计算。</translation>
    </message>
    <message>
        <source>Its small swings take %1 s and %2 s.</source>
        <translation>它小幅摆动的周期为 %1 s 和 %2 s。</translation>
    </message>
    <message>
        <source>Started afresh at other moments, the model typically stays within 10° for %1 s.</source>
        <translation>从其他时刻重新开始时，模型的偏差通常能在 %1 s 内不超过 10°。</translation>
    </message>
    <message>
        <source>The run that is shown stays within 10° for %1 s.</source>
        <translation>所显示的这次运行，偏差在 %1 s 内不超过 10°。</translation>
    </message>
    <message>
        <source>The masses in the scene are not measured: many others move alike.</source>
        <translation>场景中的质量不是测出来的：许多其他取值也会给出同样的运动。</translation>
    </message>
    <message>
        <source>A small swing takes %1 s.</source>
        <translation>小幅摆动的周期为 %1 s。</translation>
    </message>
    <message>
        <source>Q is %1 at first, and %2 at last.</source>
        <translation>Q 起初为 %1，最后为 %2。</translation>
    </message>
    <message>
        <source>The fit missed by %1, as a root mean square.</source>
        <translation>拟合的均方根偏差为 %1。</translation>
    </message>
    <message>
        <source>Over short stretches, the fit missed by %1. In a whole run, small errors of the model and of its start add up.</source>
        <translation>在较短的时段内，拟合的偏差为 %1。在整个运行过程中，模型及其初始状态的微小误差会累积起来。</translation>
    </message>
    <message>
        <source>it is longer than ten minutes. Trim it to the swings that you need</source>
        <translation>时长超过十分钟。请把它剪短，只留下需要的摆动</translation>
    </message>
    <message>
        <source>The readings may be sideways, and not a height or a tension.</source>
        <translation>读数可能是水平方向的，而不是高度或拉力。</translation>
    </message>
    <message>
        <source>They are sideways</source>
        <translation>是水平方向的</translation>
    </message>
    <message>
        <source>The readings may be a height or a tension, which repeats twice in a swing.</source>
        <translation>读数可能是高度或拉力，它们在一次全振动中重复两次。</translation>
    </message>
    <message>
        <source>They are a height or a tension</source>
        <translation>是高度或拉力</translation>
    </message>
    <message>
        <source>It may play at its true speed.</source>
        <translation>它可能是按真实速度播放的。</translation>
    </message>
    <message>
        <source>It may be slow motion, %1 times slower than life.</source>
        <translation>它可能是放慢了 %1 倍的慢动作。</translation>
    </message>
    <message>
        <source>It is not slow motion</source>
        <translation>不是慢动作</translation>
    </message>
    <message>
        <source>It is slowed %1 times</source>
        <translation>放慢了 %1 倍</translation>
    </message>
    <message>
        <source>The length is %1 m</source>
        <translation>摆长为 %1 m</translation>
    </message>
    <message>
        <source>The length may have been meant in cm.</source>
        <translation>摆长的单位可能本应是 cm。</translation>
    </message>
    <message>
        <source>The length may have been meant in mm.</source>
        <translation>摆长的单位可能本应是 mm。</translation>
    </message>
    <message>
        <source>The length may have been meant in inches.</source>
        <translation>摆长的单位可能本应是英寸。</translation>
    </message>
    <message>
        <source>The length may have been meant in feet.</source>
        <translation>摆长的单位可能本应是英尺。</translation>
    </message>
    <message>
        <source>The length’s decimal mark may have slipped.</source>
        <translation>摆长的小数点可能点错了位置。</translation>
    </message>
    <message>
        <source>With that length, g would be %1 times the expected %2 m/s², so that is no result.</source>
        <translation>按这个摆长，g 将是预期值 %2 m/s² 的 %1 倍，因此这个结果不成立。</translation>
    </message>
    <message>
        <source>Check the length, from the pivot to the bob’s middle.</source>
        <translation>请检查摆长，即从悬点到摆球中心的距离。</translation>
    </message>
    <message>
        <source>The swing does not die away, so a drive may set its period.</source>
        <translation>摆动没有衰减，所以它的周期可能是由驱动决定的。</translation>
    </message>
    <message>
        <source>Check the unit of time too. A rod or a rule swings faster than a bob on a thread as long.</source>
        <translation>也请检查时间的单位。杆或尺比挂在等长细线上的摆球摆得快。</translation>
    </message>
    <message>
        <source>Find the length instead</source>
        <translation>改为求摆长</translation>
    </message>
    <message>
        <source>Its x and y do not lie on a circle. For a very small swing, use x alone.</source>
        <translation>它的 x 和 y 不在一个圆上。摆幅很小时，请只用 x。</translation>
    </message>
    <message>
        <source>The bob does not keep to a circle. The camera may have moved, or this is no pendulum.</source>
        <translation>摆球没有沿圆周运动。可能是摄像头动了，或者这不是摆。</translation>
    </message>
    <message>
        <source>Its x and y do not tell where the pivot is, so only the motion from side to side is used.</source>
        <translation>由它的 x 和 y 无法确定悬点的位置，因此只使用左右方向的运动。</translation>
    </message>
    <message>
        <source>Its %1 rows are thinned and cut to %2, which cover %3 s.</source>
        <translation>原有的 %1 行经抽稀和截取后剩下 %2 行，历时 %3 s。</translation>
    </message>
    <message>
        <source>Its %1 rows are thinned to %2.</source>
        <translation>原有的 %1 行已抽稀为 %2 行。</translation>
    </message>
    <message>
        <source>The second angle is taken to be measured from the first link.</source>
        <translation>第二个角度被视为相对于第一节测量的。</translation>
    </message>
    <message>
        <source>It takes one angle, rate or sensor; two angles in a known unit; or x and y of one or two bobs.</source>
        <translation>可接受的数据有：一个角度、角速度或传感器读数；单位已知的两个角度；或者一个或两个摆球的 x 和 y。</translation>
    </message>
    <message>
        <source>The whole picture moves, so the camera was not still. Stand it on something, and film again.</source>
        <translation>整个画面都在动，说明摄像头没有放稳。请把它放稳后重新拍摄。</translation>
    </message>
    <message>
        <source>Nothing that moves could be followed from there. Tap the middle of the bob.</source>
        <translation>从那里跟踪不到运动的物体。请点击摆球的中心。</translation>
    </message>
    <message>
        <source>The bob was lost in %1 of %2 frames, which are left out.</source>
        <translation>%2 帧中有 %1 帧跟丢了摆球，这些帧不计入。</translation>
    </message>
    <message>
        <source>It is taken to play %1 times slower than life.</source>
        <translation>按放慢了 %1 倍处理。</translation>
    </message>
    <message>
        <source>It has under two whole swings, which is too few to fit. Record ten or more.</source>
        <translation>其中不足两次全振动，太少，无法拟合。请记录 10 次或更多。</translation>
    </message>
    <message>
        <source>The swing grows or is kept up, so something drives it or pushes it again, and its period need not be its own. Keep only one free swing.</source>
        <translation>摆动在增大或保持不变，说明有外力在驱动它或再次推动了它，测得的未必是它的固有周期。请只保留一段自由摆动。</translation>
    </message>
    <message>
        <source>The middle of the swing wanders, so the camera or the pivot moved. Keep both still.</source>
        <translation>摆动的中心在漂移，说明摄像头或悬点动了。请让两者都保持不动。</translation>
    </message>
    <message>
        <source>Its middle sinks as it dies away, as that of a height or a tension does. Those repeat twice in a swing. If it is one, take its column for that.</source>
        <translation>它的中心值随衰减而下降，就像高度或拉力那样。这两种量在一次全振动中重复两次。如果确实如此，请把该列指定为这种量。</translation>
    </message>
    <message>
        <source>That would be a pendulum of under 1 cm or over 100 m, or a gravity of over 300 m/s². Check the unit of time, and the rate.</source>
        <translation>这意味着摆长小于 1 cm 或大于 100 m，或者重力加速度大于 300 m/s²。请检查时间的单位和采样率。</translation>
    </message>
    <message>
        <source>These readings do not swing as a pendulum does. Check what each column is taken for.</source>
        <translation>这些读数的变化不像摆的摆动。请检查各列被当作什么量。</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>慢动作</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>列 %1</translation>
    </message>
    <message>
        <source>It has several runs, and they differ. Which is to be fitted?</source>
        <translation>其中有几组不同的数据。要拟合哪一组？</translation>
    </message>
    <message>
        <source>It is not saved as UTF-8, so the unit of column %1 is lost. Save it as UTF-8, or say what the column is.</source>
        <translation>它不是以 UTF-8 保存的，所以列 %1 的单位丢失了。请把它另存为 UTF-8，或指明该列是什么量。</translation>
    </message>
    <message>
        <source>The middle of column %1 sinks as it dies away, as that of a height or a tension does. Those repeat twice in a swing. What is it?</source>
        <translation>列 %1 的中心值随衰减而下降，就像高度或拉力那样。这两种量在一次全振动中重复两次。它是什么量？</translation>
    </message>
    <message>
        <source>The numbers in column %1 do not suit its heading or unit. What is it?</source>
        <translation>列 %1 中的数与其表头或单位不符。它是什么量？</translation>
    </message>
    <message>
        <source>Column %1 may be several things, which give different answers. What is it?</source>
        <translation>列 %1 可能是几种不同的量，得出的结果各不相同。它是什么量？</translation>
    </message>
    <message>
        <source>Column %1 alone</source>
        <translation>仅列 %1</translation>
    </message>
    <message>
        <source>Each of its two angles swings as a single pendulum does. Are they two runs, or the links of a double pendulum?</source>
        <translation>它的两个角度都像单摆那样变化。这是两组数据，还是双摆的两节？</translation>
    </message>
    <message>
        <source>A double pendulum</source>
        <translation>一个双摆</translation>
    </message>
    <message>
        <source>It has several runs, which agree. The uncertainty covers them all.</source>
        <translation>其中有几组数据，彼此一致。不确定度涵盖了所有各组。</translation>
    </message>
    <message>
        <source>Column %1 could be read in other ways, which adds %2 % to the uncertainty. A unit in its heading would settle that.</source>
        <translation>列 %1 还可以有别的理解，这使不确定度增加了 %2%。在表头中注明单位即可解决。</translation>
    </message>
    <message>
        <source>Open readings or a video with Measure, under Real pendulum.</source>
        <translation>请在“测量”的“真实的摆”中打开读数或视频。</translation>
    </message>
    <message>
        <source>Simulated readings and the model</source>
        <translation>模拟读数与模型</translation>
    </message>
    <message>
        <source>Readings and the model</source>
        <translation>读数与模型</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>There is nothing to compare here. The model needs as many links as the readings, and no drive.</source>
        <translation>这里没有可比较的内容。模型的节数须与读数的相同，且不能有驱动。</translation>
    </message>
    <message>
        <source>Typical miss %1</source>
        <translation>典型偏差 %1</translation>
    </message>
    <message>
        <source>Simulated readings</source>
        <translation>模拟读数</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>真实的摆</translation>
    </message>
    <message>
        <source>its times should rise, and stay under a million seconds</source>
        <translation>其中的时间应递增，且小于一百万秒</translation>
    </message>
    <message>
        <source>%1 is not a unit like %2</source>
        <translation>%1 不是 %2 这类单位</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>radians</source>
        <translation>弧度</translation>
    </message>
    <message>
        <source>an unknown unit</source>
        <translation>未知单位</translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation>时间（%1）</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>帧序号</translation>
    </message>
    <message>
        <source>Angle in %1</source>
        <translation>角度（%1）</translation>
    </message>
    <message>
        <source>Rate in %1</source>
        <translation>角速度（%1）</translation>
    </message>
    <message>
        <source>Acceleration without g, in %1</source>
        <translation>不含 g 的加速度（%1）</translation>
    </message>
    <message>
        <source>Sideways position, or a raw sensor</source>
        <translation>水平位置或传感器原始值</translation>
    </message>
    <message>
        <source>Height, or tension</source>
        <translation>高度或拉力</translation>
    </message>
    <message>
        <source>x of the bob</source>
        <translation>摆球的 x</translation>
    </message>
    <message>
        <source>y of the bob</source>
        <translation>摆球的 y</translation>
    </message>
    <message>
        <source>Angle of the lower link</source>
        <translation>下节的角度</translation>
    </message>
    <message>
        <source>x of the lower bob</source>
        <translation>下球的 x</translation>
    </message>
    <message>
        <source>y of the lower bob</source>
        <translation>下球的 y</translation>
    </message>
    <message>
        <source>, run %1</source>
        <translation>，第 %1 组</translation>
    </message>
    <message>
        <source>%1 should be NAME=N, with N from 1 to %2</source>
        <translation>%1 应为 NAME=N，其中 N 为 1 至 %2</translation>
    </message>
    <message>
        <source>run=N needs the column of the time too, as in t=1</source>
        <translation>使用 run=N 时还须指定时间列，如 t=1</translation>
    </message>
    <message>
        <source>One row whose time is out of order is left out.</source>
        <translation>有 1 行的时间顺序不对，未计入。</translation>
    </message>
    <message numerus="yes">
        <source>%n rows whose times are out of order are left out.</source>
        <translation>
            <numerusform>有 %n 行的时间顺序不对，未计入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its clock does not start %1 times.</source>
        <translation>其中的计时并没有开始 %1 次。</translation>
    </message>
    <message>
        <source>Its clock starts %1 times, and run %2 is used.</source>
        <translation>其中的计时开始了 %1 次，采用第 %2 组数据。</translation>
    </message>
    <message>
        <source>Its times are rounded, so the rows are taken to be evenly spaced.</source>
        <translation>其中的时间经过了舍入，因此各行按等时间间隔处理。</translation>
    </message>
    <message>
        <source>It is not saved as UTF-8, so %1 at %2 cannot be read. Save it as UTF-8.</source>
        <translation>它不是以 UTF-8 保存的，所以无法读取 %2 处的 %1。请把它另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Many cells are no numbers, such as %1 at %2.</source>
        <translation>许多单元格不是数，如 %2 处的 %1。</translation>
    </message>
    <message>
        <source>Rows that are no numbers are left out, the first at %1.</source>
        <translation>不是数的行未计入，第一处在 %1。</translation>
    </message>
    <message>
        <source>A lone reading of %1 is left out.</source>
        <translation>有一个孤立的读数 %1 未计入。</translation>
    </message>
    <message>
        <source>%1 rows that read %2 are taken for gaps, and left out.</source>
        <translation>读数为 %2 的 %1 行被视为缺失数据，未计入。</translation>
    </message>
    <message>
        <source>Two columns are taken for the same thing.</source>
        <translation>有两列被当作同一个量。</translation>
    </message>
    <message>
        <source>The sensor hangs askew, so its axes are combined.</source>
        <translation>传感器挂歪了，因此已把它各轴的读数合成。</translation>
    </message>
    <message>
        <source>No column is taken for an angle, a position, a rate or an acceleration.</source>
        <translation>没有任何一列被当作角度、位置、角速度或加速度。</translation>
    </message>
    <message>
        <source>How many are there in a second?</source>
        <translation>每秒有多少个？</translation>
    </message>
    <message>
        <source>It has its own times, so the rate is not used.</source>
        <translation>它自带时间，因此不使用采样率。</translation>
    </message>
    <message>
        <source>Its newest row is first, so it is read from the end.</source>
        <translation>最新的一行排在最前面，因此从末尾开始读取。</translation>
    </message>
    <message>
        <source>Column %1 counts frames or ticks, and not a known unit of time.</source>
        <translation>列 %1 计的是帧数或计时脉冲数，而不是已知的时间单位。</translation>
    </message>
    <message>
        <source>The times in column %1 do not rise, so only its rows can be counted.</source>
        <translation>列 %1 中的时间不是递增的，因此只能按行计数。</translation>
    </message>
    <message>
        <source>%1 at %2 is not a time, so only the rows can be counted.</source>
        <translation>%2 处的 %1 不是时间，因此只能按行计数。</translation>
    </message>
    <message>
        <source>It has no time in it, only rows.</source>
        <translation>其中没有时间，只有一行行的数据。</translation>
    </message>
    <message>
        <source>The pivot is at the centre of mass, so the rod does not swing.</source>
        <translation>悬点位于质心，所以摆杆不会摆动。</translation>
    </message>
    <message>
        <source>The centre of mass is h = %1 below the pivot. The equivalent length is %2.</source>
        <translation>质心在悬点下方 h = %1 处。等效摆长为 %2。</translation>
    </message>
    <message>
        <source>The rod now hangs the other way up.</source>
        <translation>摆杆现在是倒过来悬挂的。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>theory, without drag</source>
        <translation>理论，不计空气阻力</translation>
    </message>
    <message>
        <source>small-angle, not shaken</source>
        <translation>小角度，悬点不振动</translation>
    </message>
    <message>
        <source>small-angle, damping only</source>
        <translation>小角度，仅计阻尼</translation>
    </message>
    <message>
        <source>small-angle</source>
        <translation>小角度</translation>
    </message>
    <message>
        <source>It is hidden. Time the swings yourself.</source>
        <translation>已隐藏。请自己为摆动计时。</translation>
    </message>
    <message>
        <source>A real gate: each trial gets a new reading</source>
        <translation>真实的光电门：每次试验都得到新的读数</translation>
    </message>
    <message>
        <source>A: %1
B: %2</source>
        <translation>A：%1
B：%2</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>摆动</translation>
    </message>
    <message>
        <source>Amplitude %1</source>
        <translation>振幅 %1</translation>
    </message>
    <message>
        <source>Decay %1 per s</source>
        <translation>衰减 每秒 %1</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>内能</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>Work in</source>
        <translation>输入功</translation>
    </message>
    <message>
        <source>Energy of %1 (J)</source>
        <translation>%1 的能量（J）</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>能量（J）</translation>
    </message>
    <message>
        <source>this picture holds no scene; only a PNG exported by Pendula does</source>
        <translation>此图片不含场景；只有 Pendula 导出的 PNG 才含有场景</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>Cannot make the picture: %1</source>
        <translation>无法生成图片：%1</translation>
    </message>
    <message>
        <source>Cannot write %1: a scene may not pass 8 MB. Delete some trials</source>
        <translation>无法写入 %1：场景不能超过 8 MB。请删除一些试验</translation>
    </message>
    <message>
        <source>%1 is now read as it is written; Pendula used to take it for %2</source>
        <translation>%1 现在按所写的内容读取；Pendula 以前把它当作 %2</translation>
    </message>
    <message>
        <source>%1 is taken for %2, as it used to be, since the file cannot be read as it is written</source>
        <translation>按所写的内容无法读取该文件，因此仍像以前一样把 %1 当作 %2</translation>
    </message>
    <message>
        <source>%1 is not a lesson; there are %2</source>
        <translation>%1 不是课程；现有的课程有 %2</translation>
    </message>
    <message>
        <source>%1 is not a preset; choose from %2</source>
        <translation>%1 不是预设；请从 %2 中选择</translation>
    </message>
    <message>
        <source>it was made by a newer Pendula (scene version %1). Update Pendula to open it</source>
        <translation>它由较新版本的 Pendula 创建（场景版本 %1）。请更新 Pendula 后再打开</translation>
    </message>
    <message>
        <source>there is no scene version %1</source>
        <translation>不存在场景版本 %1</translation>
    </message>
    <message>
        <source>it is not a scene: &quot;format&quot; should be &quot;%1&quot;</source>
        <translation>它不是场景：&quot;format&quot; 应为 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>记录本</translation>
    </message>
    <message>
        <source>assignment</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>readings</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>it holds no scene, which would start with &quot;%1&quot;</source>
        <translation>其中没有场景，场景应以 &quot;%1&quot; 开头</translation>
    </message>
    <message>
        <source>it is cut short: a whole scene ends with &quot;;end&quot;</source>
        <translation>内容不完整：完整的场景以 &quot;;end&quot; 结尾</translation>
    </message>
    <message>
        <source>%1 is given twice; the later value is used</source>
        <translation>%1 出现了两次；采用后一个值</translation>
    </message>
    <message>
        <source>some of its characters have been changed or lost</source>
        <translation>其中有些字符被改动或丢失了</translation>
    </message>
    <message>
        <source>Cannot open this link: %1</source>
        <translation>无法打开此链接：%1</translation>
    </message>
    <message>
        <source>%1 is not the address of a web site</source>
        <translation>%1 不是网站地址</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Start from a preset, in place of FILE.</source>
        <translation>从预设开始，代替 FILE。</translation>
    </message>
    <message>
        <source>Set a parameter, as in theta1=90deg. May be repeated.</source>
        <translation>设置参数，如 theta1=90deg。可多次使用。</translation>
    </message>
    <message>
        <source>%1 is one argument too many: give one FILE</source>
        <translation>%1 是多余的参数：请只给出一个 FILE</translation>
    </message>
    <message>
        <source>Give FILE or --preset, not both</source>
        <translation>FILE 和 --preset 只能给出其中一个</translation>
    </message>
    <message>
        <source>Warning about %1: %2</source>
        <translation>关于 %1 的警告：%2</translation>
    </message>
    <message>
        <source>%1: the assignment has locked it</source>
        <translation>%1：已被作业锁定</translation>
    </message>
    <message>
        <source>--%1: %2 should be like 1366x768, each side from %3 to %4 px</source>
        <translation>--%1：%2 的格式应如 1366x768，每边为 %3 至 %4 px</translation>
    </message>
    <message>
        <source>the activity now has other questions</source>
        <translation>该学习活动的题目已经变了</translation>
    </message>
    <message>
        <source>Pendulums for the classroom, from one link to chaos in five.</source>
        <translation>课堂上的摆：从一节的单摆到五节的混沌。</translation>
    </message>
    <message>
        <source>A scene, a PNG exported by Pendula, a table or a video.</source>
        <translation>场景、Pendula 导出的 PNG、表格或视频。</translation>
    </message>
    <message>
        <source>The size of the window in px.</source>
        <translation>窗口大小，单位为 px。</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>全屏显示。</translation>
    </message>
    <message>
        <source>Open every scene paused.</source>
        <translation>所有场景打开时均暂停。</translation>
    </message>
    <message>
        <source>Save a picture of the window, and exit.</source>
        <translation>保存窗口的图片，然后退出。</translation>
    </message>
    <message>
        <source>The simulated time of that picture.</source>
        <translation>该图片对应的模拟时间。</translation>
    </message>
    <message>
        <source>
Examples:
</source>
        <translation>
示例：
</translation>
    </message>
    <message>
        <source>--screenshot: %1 should end in .png</source>
        <translation>--screenshot：%1 应以 .png 结尾</translation>
    </message>
    <message>
        <source>--at goes with --screenshot</source>
        <translation>--at 须与 --screenshot 一起使用</translation>
    </message>
    <message>
        <source>There is no display to open a window on. --screenshot and pendula-cli need none</source>
        <translation>没有可用来打开窗口的显示设备。--screenshot 和 pendula-cli 不需要显示设备</translation>
    </message>
    <message>
        <source>The window could not be loaded; the lines above say what is missing</source>
        <translation>无法加载窗口；上面几行说明了缺少什么</translation>
    </message>
    <message>
        <source>The browser has not kept that scene. Any work in it is under Recover work</source>
        <translation>浏览器没有保留该场景。其中的成果可在“恢复成果”中找到</translation>
    </message>
    <message>
        <source>--renderer gpu: there is no OpenGL here; use --renderer software</source>
        <translation>--renderer gpu：这里没有 OpenGL；请使用 --renderer software</translation>
    </message>
    <message>
        <source>Pendula did not start properly last time, so “%1” has been set aside under Recover work</source>
        <translation>Pendula 上次未能正常启动，因此“%1”已移到“恢复成果”中</translation>
    </message>
    <message>
        <source>The file %1 can no longer be read. Save this copy of it</source>
        <translation>文件 %1 已无法读取。请保存这份副本</translation>
    </message>
    <message>
        <source>The file %1 is gone. Save this copy of it</source>
        <translation>文件 %1 已不存在。请保存这份副本</translation>
    </message>
    <message>
        <source>“%1” has changed on the disk, and is opened as it now is</source>
        <translation>磁盘上的“%1”已更改，打开的是它现在的内容</translation>
    </message>
    <message>
        <source>Undo brings back the unsaved scene from last time</source>
        <translation>按“撤销”可恢复上次未保存的场景</translation>
    </message>
    <message>
        <source>It is kept in %1</source>
        <translation>它保存在 %1</translation>
    </message>
    <message>
        <source>Cannot bring back the scene from last time: %1. %2</source>
        <translation>无法恢复上次的场景：%1。%2</translation>
    </message>
    <message>
        <source>%1, so your work will not come back by itself. Save it to a file</source>
        <translation>%1，因此你的成果不会自动恢复。请把它保存到文件</translation>
    </message>
    <message>
        <source>Cannot open this activity: %1</source>
        <translation>无法打开此学习活动：%1</translation>
    </message>
    <message>
        <source>It does not repeat</source>
        <translation>运动不重复</translation>
    </message>
    <message>
        <source>The tips span %1</source>
        <translation>各末端的分布范围达 %1</translation>
    </message>
    <message>
        <source>The tips lie within %1</source>
        <translation>各末端相距不超过 %1</translation>
    </message>
    <message>
        <source>The cloud has had these settings from its start. Restart to compare it with the pendulum.</source>
        <translation>摆云从一开始就采用这些设置。要与摆比较，请重新开始。</translation>
    </message>
    <message>
        <source>Chaos map</source>
        <translation>混沌图</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>庞加莱截面</translation>
    </message>
    <message>
        <source>There is too little energy to reach that point</source>
        <translation>能量太小，到不了那个点</translation>
    </message>
    <message>
        <source>A Poincaré section needs gravity.</source>
        <translation>庞加莱截面需要重力。</translation>
    </message>
    <message>
        <source>A change in mid-swing has changed the pendulum’s energy. Restart to see its section.</source>
        <translation>摆动途中的更改改变了摆的能量。要查看它的截面，请重新开始。</translation>
    </message>
    <message>
        <source>The pendulum has too little energy for a section. Lift it higher.</source>
        <translation>摆的能量太小，得不到截面。请把它抬高一些。</translation>
    </message>
    <message>
        <source>The pendulum has too much energy for a section. Start it more slowly.</source>
        <translation>摆的能量太大，得不到截面。请减小它的初速度。</translation>
    </message>
    <message>
        <source>Orbits at %1 J</source>
        <translation>%1 J 时的轨道</translation>
    </message>
    <message>
        <source>Damping is left out.</source>
        <translation>未计入阻尼。</translation>
    </message>
    <message>
        <source>This is for these settings from the start, and they were changed in mid-swing. Restart to compare it with the pendulum.</source>
        <translation>这是从一开始就采用这些设置的结果，而这些设置是在摆动途中更改的。要与摆比较，请重新开始。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Restart to compare</source>
        <translation>重新开始以比较</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加 %1。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message numerus="yes">
        <source>Start the stopwatch, count %n whole swings, and then press Keep.</source>
        <translation>
            <numerusform>启动秒表，数 %n 次全振动，然后按“保留”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was not %n whole swings. Time them again.</source>
        <translation>
            <numerusform>刚才不是 %n 次全振动。请重新计时。</numerusform>
        </translation>
    </message>
    <message>
        <source>That was %1 whole swings, and not %2. One whole swing is there and back. Time them again.</source>
        <translation>刚才是 %1 次全振动，而不是 %2 次。一去一回才是一次全振动。请重新计时。</translation>
    </message>
    <message>
        <source>The count of swings was %1, and the sheet wants %2. Time them again.</source>
        <translation>全振动的次数是 %1，而实验单要求 %2 次。请重新计时。</translation>
    </message>
    <message>
        <source>Kept %1 as %2 in row %3.</source>
        <translation>已把 %1 记为第 %3 行的 %2。</translation>
    </message>
    <message>
        <source>gravity has been changed since the fit, so fit again</source>
        <translation>拟合后重力加速度已更改，请重新拟合</translation>
    </message>
    <message>
        <source>This fit is trial %1 already.</source>
        <translation>此拟合已记为试验 %1。</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>已记录试验 %1。</translation>
    </message>
    <message>
        <source>Recorded trial %1. Its length was worked out from g, so it cannot test g.</source>
        <translation>已记录试验 %1。它的摆长是由 g 算出的，所以不能用来检验 g。</translation>
    </message>
    <message>
        <source>The assignment has locked the start</source>
        <translation>作业已锁定初始状态</translation>
    </message>
    <message>
        <source>That start is too fast for the stage</source>
        <translation>该初速度太大，实验台无法显示</translation>
    </message>
    <message>
        <source>1 reply</source>
        <translation>1 个回答</translation>
    </message>
    <message numerus="yes">
        <source>%n replies</source>
        <translation>
            <numerusform>%n 个回答</numerusform>
        </translation>
    </message>
    <message>
        <source>a text</source>
        <translation>一段文字</translation>
    </message>
    <message>
        <source>an assignment’s draft</source>
        <translation>一份作业草稿</translation>
    </message>
    <message>
        <source>an assignment</source>
        <translation>一份作业</translation>
    </message>
    <message>
        <source>Cannot keep “%1” for recovery. %2</source>
        <translation>无法保留“%1”以备恢复。%2</translation>
    </message>
    <message>
        <source>The assignment has locked this: %1</source>
        <translation>作业已锁定此项：%1</translation>
    </message>
    <message>
        <source>No camera was found. Plug one in, and try again.</source>
        <translation>未找到摄像头。请接上一个再试。</translation>
    </message>
    <message>
        <source>Pendula is not allowed to use the camera. Allow it in the settings of the browser or the system, and try again.</source>
        <translation>Pendula 未获准使用摄像头。请在浏览器或系统的设置中允许后再试。</translation>
    </message>
    <message>
        <source>The camera was turned off, since this tab was hidden.</source>
        <translation>此标签页被隐藏，因此摄像头已关闭。</translation>
    </message>
    <message>
        <source>The camera gives no picture. It may be unplugged, or in use by another program.</source>
        <translation>摄像头没有画面。它可能已被拔下，或正被其他程序使用。</translation>
    </message>
    <message>
        <source>The camera needs ffmpeg. Install it, or put it beside Pendula.</source>
        <translation>使用摄像头需要 ffmpeg。请安装它，或把它放在 Pendula 所在的文件夹中。</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg 无法生成视频：%1</translation>
    </message>
    <message>
        <source>Cannot make a temporary file: %1</source>
        <translation>无法创建临时文件：%1</translation>
    </message>
    <message>
        <source>Cannot read a temporary file: %1</source>
        <translation>无法读取临时文件：%1</translation>
    </message>
    <message>
        <source>Cannot write: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>This computer has no gyroscope. Open this experiment in a phone’s browser: Share has a code to scan.</source>
        <translation>这台电脑没有陀螺仪。请在手机浏览器中打开此实验：“分享”中有可扫描的二维码。</translation>
    </message>
    <message>
        <source>No loudspeaker or headphones can be found</source>
        <translation>找不到扬声器或耳机</translation>
    </message>
    <message>
        <source>Sound needs the program aplay, from the package alsa-utils</source>
        <translation>播放声音需要 alsa-utils 软件包中的 aplay 程序</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg. Install it, or put it beside Pendula</source>
        <translation>读取视频需要 ffmpeg。请安装它，或把它放在 Pendula 所在的文件夹中</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg 5.1 or later, and this one is older</source>
        <translation>读取视频需要 ffmpeg 5.1 或更高版本，当前版本过旧</translation>
    </message>
    <message>
        <source>ffmpeg finds no video in it (%1)</source>
        <translation>ffmpeg 在其中找不到视频（%1）</translation>
    </message>
    <message>
        <source>This ffmpeg cannot make an MP4 that browsers play: it has neither libx264 nor libopenh264. Install one that has, or export a GIF</source>
        <translation>此 ffmpeg 无法生成浏览器能播放的 MP4：它既没有 libx264，也没有 libopenh264。请安装带有其中之一的版本，或导出 GIF</translation>
    </message>
    <message>
        <source>Video needs the free program ffmpeg. Get it from ffmpeg.org/download.html, and put ffmpeg.exe beside pendula.exe or on the PATH</source>
        <translation>视频功能需要自由软件 ffmpeg。请从 ffmpeg.org/download.html 获取，并把 ffmpeg.exe 放在 pendula.exe 旁边或 PATH 中</translation>
    </message>
    <message>
        <source>Video needs the free program ffmpeg. On Debian or Ubuntu, run: sudo apt install ffmpeg. For other systems, see ffmpeg.org/download.html</source>
        <translation>视频功能需要自由软件 ffmpeg。在 Debian 或 Ubuntu 上，请运行：sudo apt install ffmpeg。其他系统请参阅 ffmpeg.org/download.html</translation>
    </message>
    <message>
        <source>This device gives no readings of a gyroscope. Use a phone, and allow motion sensors in its browser. Share has a code to scan.</source>
        <translation>此设备不提供陀螺仪读数。请使用手机，并在其浏览器中允许使用运动传感器。“分享”中有可扫描的二维码。</translation>
    </message>
    <message>
        <source>Pendula is not allowed to use the motion sensors. Allow them in the browser’s settings, and try again.</source>
        <translation>Pendula 未获准使用运动传感器。请在浏览器的设置中允许后再试。</translation>
    </message>
    <message>
        <source>The timing has stopped, since this tab was hidden or the screen went off.</source>
        <translation>此标签页被隐藏或屏幕已关闭，因此计时已停止。</translation>
    </message>
    <message>
        <source>The browser’s storage is full, or turned off</source>
        <translation>浏览器的存储空间已满或已关闭</translation>
    </message>
    <message>
        <source>the browser’s storage, as %1</source>
        <translation>浏览器的存储空间中，名为 %1</translation>
    </message>
    <message>
        <source>this browser cannot play it. Save it as an MP4 with H.264, or use the desktop program</source>
        <translation>此浏览器无法播放它。请把它另存为 H.264 编码的 MP4，或使用桌面版程序</translation>
    </message>
    <message>
        <source>this browser is too old to give a video’s frames. Update it: Firefox needs version 132 or later</source>
        <translation>此浏览器太旧，无法提取视频帧。请更新：Firefox 需要 132 或更高版本</translation>
    </message>
    <message>
        <source>this browser will not play it for the page. Turn off any low power mode, allow this site to play video, and open it again</source>
        <translation>此浏览器不允许页面播放它。请关闭低电量模式，允许此网站播放视频，然后重新打开</translation>
    </message>
    <message>
        <source>This browser could not make the video. Try a smaller size</source>
        <translation>此浏览器无法生成视频。请试试较小的尺寸</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>its folder takes no new file. Choose another folder</source>
        <translation>所在文件夹不允许新建文件。请选择其他文件夹</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>the panel holds at most %1</source>
        <translation>面板最多容纳 %1 个</translation>
    </message>
    <message>
        <source>the spring has shrunk to nothing. Start it with less stretch, or make it longer.</source>
        <translation>弹簧的长度已缩为零。请减小初始伸长量，或加长弹簧。</translation>
    </message>
    <message>
        <source>a link has no mass. Give some to its bob or to its rod.</source>
        <translation>有一节没有质量。请给它的摆球或摆杆一些质量。</translation>
    </message>
    <message>
        <source>the motion is too violent to follow accurately. Use less damping, more even masses and lengths, or a shorter step.</source>
        <translation>运动太剧烈，无法准确计算。请减小阻尼，让各质量和各摆长更接近，或缩短步长。</translation>
    </message>
    <message>
        <source>%1 found no solution for its next step.</source>
        <translation>%1 求不出下一步的解。</translation>
    </message>
    <message>
        <source>with %1 the motion grew without limit.</source>
        <translation>使用 %1 时，运动无限增大。</translation>
    </message>
    <message>
        <source>Turn the accuracy guard on, or use a shorter step.</source>
        <translation>请开启精度保护，或缩短步长。</translation>
    </message>
    <message>
        <source>Choose another integrator, or use a shorter step.</source>
        <translation>请换一种积分器，或缩短步长。</translation>
    </message>
    <message>
        <source>the step is too long for the spring, which needs %1 steps in each cycle. Use a shorter step, or Auto.</source>
        <translation>步长对弹簧来说太长，它每个周期需要 %1 步。请缩短步长，或选择“自动”。</translation>
    </message>
    <message>
        <source>the step is too long for the drive, which needs %1 steps in each cycle. Use a shorter step, or Auto.</source>
        <translation>步长对驱动来说太长，它每个周期需要 %1 步。请缩短步长，或选择“自动”。</translation>
    </message>
    <message>
        <source>It has not swung back often enough to show a decay.</source>
        <translation>往返的次数还不够，看不出衰减。</translation>
    </message>
    <message>
        <source>Its peaks do not shrink by a steady ratio, so it has no decay constant.</source>
        <translation>各峰值不是按固定比例减小的，所以没有衰减常数。</translation>
    </message>
    <message>
        <source>Turn the drive off to measure the decay.</source>
        <translation>要测量衰减，请关闭驱动。</translation>
    </message>
    <message>
        <source>Without friction it does not decay.</source>
        <translation>没有摩擦，就不会衰减。</translation>
    </message>
    <message>
        <source>from its latest peaks</source>
        <translation>由最近几个峰值得出</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>弹簧振子</translation>
    </message>
    <message>
        <source>Swinging spring</source>
        <translation>弹簧摆</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>耦合摆</translation>
    </message>
    <message>
        <source>Compound pendulum</source>
        <translation>复摆</translation>
    </message>
    <message>
        <source>Pendulum wave</source>
        <translation>蛇形摆</translation>
    </message>
    <message>
        <source>Single pendulum</source>
        <translation>单摆</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>双摆</translation>
    </message>
    <message>
        <source>Triple pendulum</source>
        <translation>三节摆</translation>
    </message>
    <message numerus="yes">
        <source>Chain of %n links</source>
        <translation>
            <numerusform>%n 节摆</numerusform>
        </translation>
    </message>
    <message>
        <source>guard off</source>
        <translation>精度保护已关</translation>
    </message>
    <message>
        <source>Stopped at %1 s: %2</source>
        <translation>在 %1 s 时停止：%2</translation>
    </message>
    <message>
        <source>Pendulum %1 stopped at %2 s: %3</source>
        <translation>摆 %1 在 %2 s 时停止：%3</translation>
    </message>
    <message>
        <source>With the pivot at the centre of mass there are no modes.</source>
        <translation>悬点位于质心时，没有简正模式。</translation>
    </message>
    <message>
        <source>Without gravity there are no modes.</source>
        <translation>没有重力，就没有简正模式。</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>No whole swing has passed the gate.</source>
        <translation>光电门还没有测到一次全振动。</translation>
    </message>
    <message>
        <source>The motion has no steady period.</source>
        <translation>运动没有稳定的周期。</translation>
    </message>
    <message>
        <source>The motion has not repeated often enough to have a period.</source>
        <translation>运动重复的次数还不够，得不出周期。</translation>
    </message>
    <message>
        <source>It is at rest, so it has no period.</source>
        <translation>它处于静止，所以没有周期。</translation>
    </message>
    <message>
        <source>It is balanced on top, so it has no period: only round-off can topple it.</source>
        <translation>它平衡在最高点，所以没有周期：只有舍入误差才能使它倒下。</translation>
    </message>
    <message>
        <source>No whole swing has passed the gate for as long as it remembers.</source>
        <translation>在光电门保有记录的这段时间内，没有测到一次全振动。</translation>
    </message>
    <message>
        <source>The spring is too quick for the gate, which times up to %1 Hz.</source>
        <translation>弹簧振动太快，光电门最高只能测到 %1 Hz。</translation>
    </message>
    <message>
        <source>one bounce</source>
        <translation>1 次上下振动</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n bounces</source>
        <translation>
            <numerusform>%n 次上下振动的平均值</numerusform>
        </translation>
    </message>
    <message>
        <source>one rotation</source>
        <translation>转动 1 圈</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n rotations</source>
        <translation>
            <numerusform>转动 %n 圈的平均值</numerusform>
        </translation>
    </message>
    <message>
        <source>one swing</source>
        <translation>1 次全振动</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n swings</source>
        <translation>
            <numerusform>%n 次全振动的平均值</numerusform>
        </translation>
    </message>
    <message>
        <source>It would give the hidden value away.</source>
        <translation>这会泄露隐藏值。</translation>
    </message>
    <message>
        <source>1 try</source>
        <translation>尝试 1 次</translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <translation>
            <numerusform>尝试 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>the notebook holds at most %1 columns</source>
        <translation>记录本最多容纳 %1 列</translation>
    </message>
    <message>
        <source>the notebook holds at most %1 trials</source>
        <translation>记录本最多容纳 %1 次试验</translation>
    </message>
    <message>
        <source>1 trial</source>
        <translation>1 次试验</translation>
    </message>
    <message numerus="yes">
        <source>%n trials</source>
        <translation>
            <numerusform>%n 次试验</numerusform>
        </translation>
    </message>
    <message>
        <source>The largest difference between an angle of A and of B. On this scale, a straight climb doubles in equal times.</source>
        <translation>A 与 B 对应角度之差的最大值。在这种坐标下，沿直线上升表示每经过相等的时间就增大一倍。</translation>
    </message>
    <message>
        <source>How fast nearby starts move apart, on average over a long run. Above zero is chaos. The thin lines show the error.</source>
        <translation>相近的初始状态彼此分离的快慢，取长时间的平均。大于零即为混沌。细线表示误差。</translation>
    </message>
    <message>
        <source>Raise the energy, and the rings melt into a sea. Tap a point to launch its orbit, or zoom in for more.</source>
        <translation>增大能量，圆环就会融成一片点海。点击一个点可启动它的轨道，放大可看到更多细节。</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>摆云</translation>
    </message>
    <message>
        <source>Each dot is the tip of one pendulum, and the haze is their rods. They all start almost where A does.</source>
        <translation>每个点是一个摆的末端，朦胧的部分是它们的摆杆。它们的起始位置都与 A 几乎相同。</translation>
    </message>
    <message>
        <source>Each point is one start. Tap it to put it on the stage. Pinch, turn the wheel or press + to zoom in.</source>
        <translation>每个点是一个初始状态。点击即可把它放到实验台上。用双指缩放、滚动滚轮或按 + 可放大。</translation>
    </message>
    <message>
        <source>Each value of one setting gets a run of its own. Tap the chart to put that value on the stage, or zoom in for more.</source>
        <translation>对某项设置的每个值各运行一次。点击图表可把该值用到实验台上，放大可看到更多细节。</translation>
    </message>
    <message>
        <source>link %1 has no mass to speak of: %2 and %3 must add up to %4 kg or more</source>
        <translation>第 %1 节几乎没有质量：%2 与 %3 之和必须不小于 %4 kg</translation>
    </message>
    <message>
        <source>a spring in place of the rod</source>
        <translation>用弹簧代替摆杆</translation>
    </message>
    <message>
        <source>a spring between A and B</source>
        <translation>A 与 B 之间的弹簧</translation>
    </message>
    <message>
        <source>a pivot below the rod’s top</source>
        <translation>低于杆顶的悬点</translation>
    </message>
    <message>
        <source>a pendulum wave</source>
        <translation>蛇形摆</translation>
    </message>
    <message>
        <source>%1 works only with one link</source>
        <translation>%1只适用于一节的摆</translation>
    </message>
    <message>
        <source>%1 does not go together with %2</source>
        <translation>%1不能与%2同时使用</translation>
    </message>
    <message>
        <source>with that starting stretch the spring would have no length</source>
        <translation>按这个初始伸长量，弹簧将没有长度</translation>
    </message>
    <message>
        <source>the pivot would lie past the end of the rod</source>
        <translation>悬点将位于摆杆末端之外</translation>
    </message>
    <message>
        <source>the spring between A and B would be fixed past the end of a rod</source>
        <translation>A 与 B 之间弹簧的固定点将位于摆杆末端之外</translation>
    </message>
    <message>
        <source>with all the mass at the pivot there is nothing to swing: give the rod some mass</source>
        <translation>质量全部集中在悬点，就没有可摆动的东西：请给摆杆一些质量</translation>
    </message>
    <message>
        <source>coupled pendulums move together, so B cannot have an integrator, a step or a guard of its own</source>
        <translation>耦合摆是一起运动的，所以 B 不能有自己的积分器、步长或精度保护</translation>
    </message>
    <message>
        <source>coupled pendulums cannot be driven at two frequencies</source>
        <translation>耦合摆不能用两种频率驱动</translation>
    </message>
    <message>
        <source>a wave needs 2 to %1 pendulums, or 0 for none</source>
        <translation>蛇形摆需要 2 至 %1 个摆，设为 0 表示不使用</translation>
    </message>
    <message>
        <source>a wave is let go from rest, and has no added inertia</source>
        <translation>蛇形摆由静止释放，且没有附加转动惯量</translation>
    </message>
    <message>
        <source>a wave needs gravity, and a start below the top</source>
        <translation>蛇形摆需要重力，且起始位置要低于最高点</translation>
    </message>
    <message>
        <source>this wave would need lengths below %1: give it fewer swings, or more time</source>
        <translation>这个蛇形摆需要小于 %1 的摆长：请减少全振动次数，或增加时间</translation>
    </message>
    <message>
        <source>this wave would need lengths above %1: give it more swings, or less time</source>
        <translation>这个蛇形摆需要大于 %1 的摆长：请增加全振动次数，或缩短时间</translation>
    </message>
    <message>
        <source>%1 is not a parameter; the nearest is %2</source>
        <translation>%1 不是参数；最接近的是 %2</translation>
    </message>
    <message>
        <source>the assignment has locked it</source>
        <translation>已被作业锁定</translation>
    </message>
    <message>
        <source>A and B always share %1</source>
        <translation>A 和 B 始终共用 %1</translation>
    </message>
    <message>
        <source>%1 should have the form KEY=VALUE</source>
        <translation>%1 的格式应为 KEY=VALUE</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>劲度系数</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>刚性</translation>
    </message>
    <message>
        <source>Starting stretch</source>
        <translation>初始伸长量</translation>
    </message>
    <message>
        <source>Starting rate of stretch</source>
        <translation>初始伸长速度</translation>
    </message>
    <message>
        <source>Spring damping</source>
        <translation>弹簧阻尼</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>耦合强度</translation>
    </message>
    <message>
        <source>Spacing of the pivots</source>
        <translation>悬点间距</translation>
    </message>
    <message>
        <source>Spring fixed at</source>
        <translation>弹簧固定位置</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>摆球</translation>
    </message>
    <message>
        <source>Pendulums in the wave</source>
        <translation>蛇形摆的摆数</translation>
    </message>
    <message>
        <source>Time to line up</source>
        <translation>重新对齐的时间</translation>
    </message>
    <message>
        <source>Swings of the longest</source>
        <translation>最长摆的全振动次数</translation>
    </message>
    <message>
        <source>Pivot below the top</source>
        <translation>悬点到杆顶的距离</translation>
    </message>
    <message>
        <source>%1 is outside the range %2</source>
        <translation>%1 超出范围 %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>，或 </translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>积分器</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Accuracy guard</source>
        <translation>精度保护</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>停止时刻</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Trail colouring</source>
        <translation>轨迹着色</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>渐隐</translation>
    </message>
    <message>
        <source>Trail lasts</source>
        <translation>轨迹时长</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Pendulums shown</source>
        <translation>显示的摆</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Rods</source>
        <translation>摆杆</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Graphs shown</source>
        <translation>显示的图像</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二个</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>示数</translation>
    </message>
    <message>
        <source>Hung from</source>
        <translation>悬挂于</translation>
    </message>
    <message>
        <source>A pivot</source>
        <translation>悬点</translation>
    </message>
    <message>
        <source>A beam</source>
        <translation>横梁</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>混沌工具</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>记录本</translation>
    </message>
    <message>
        <source>Large pane</source>
        <translation>大窗格</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>实验台</translation>
    </message>
    <message>
        <source>Graph 1</source>
        <translation>图像 1</translation>
    </message>
    <message>
        <source>Graph 2</source>
        <translation>图像 2</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Readings from</source>
        <translation>读数来源</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像头</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>手机</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>仪器</translation>
    </message>
    <message>
        <source>Real instruments</source>
        <translation>真实仪器</translation>
    </message>
    <message>
        <source>Gate’s resolution</source>
        <translation>光电门分辨力</translation>
    </message>
    <message>
        <source>Gate’s scatter</source>
        <translation>光电门离散度</translation>
    </message>
    <message>
        <source>Ruler’s resolution</source>
        <translation>刻度尺分度值</translation>
    </message>
    <message>
        <source>Ruler’s scatter</source>
        <translation>刻度尺离散度</translation>
    </message>
    <message>
        <source>Seed of the scatter</source>
        <translation>离散的随机种子</translation>
    </message>
    <message>
        <source>Period gate</source>
        <translation>光电门</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>能量柱</translation>
    </message>
    <message>
        <source>Small-angle ghost</source>
        <translation>小角度虚影</translation>
    </message>
    <message>
        <source>Decay meter</source>
        <translation>衰减计</translation>
    </message>
    <message>
        <source>Pause at</source>
        <translation>暂停于</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底端</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>折返点</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Rod tension</source>
        <translation>摆杆拉力</translation>
    </message>
    <message>
        <source>Spring tension</source>
        <translation>弹簧拉力</translation>
    </message>
    <message>
        <source>On bob</source>
        <translation>所在摆球</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>末端</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Readings and model</source>
        <translation>读数与模型</translation>
    </message>
    <message>
        <source>Readings less model</source>
        <translation>读数减模型</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Log scale across</source>
        <translation>横轴对数坐标</translation>
    </message>
    <message>
        <source>Log scale up</source>
        <translation>纵轴对数坐标</translation>
    </message>
    <message>
        <source>Theory: separatrix or exact period</source>
        <translation>理论：分界线或精确周期</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Also up</source>
        <translation>纵轴另加</translation>
    </message>
    <message>
        <source>Time shown</source>
        <translation>显示时段</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整个过程</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>右端</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶端</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>节数</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>单摆</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>双摆</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>三节摆</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>摆长 %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>摆长</translation>
    </message>
    <message>
        <source>Unstretched length</source>
        <translation>原长</translation>
    </message>
    <message>
        <source>Mass %1</source>
        <translation>质量 %1</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Bob mass</source>
        <translation>摆球质量</translation>
    </message>
    <message>
        <source>Starting angle %1</source>
        <translation>初始角度 %1</translation>
    </message>
    <message>
        <source>Starting angle</source>
        <translation>初始角度</translation>
    </message>
    <message>
        <source>Starting rate %1</source>
        <translation>初始角速度 %1</translation>
    </message>
    <message>
        <source>Starting rate</source>
        <translation>初始角速度</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>火星</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>木星</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>Twin starts apart by</source>
        <translation>孪生摆初始差距</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>力矩</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>竖直</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>驱动频率</translation>
    </message>
    <message>
        <source>Drive torque</source>
        <translation>驱动力矩</translation>
    </message>
    <message>
        <source>Drive stroke</source>
        <translation>驱动幅度</translation>
    </message>
    <message>
        <source>Joint damping %1</source>
        <translation>关节阻尼 %1</translation>
    </message>
    <message>
        <source>Joint damping</source>
        <translation>关节阻尼</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>Dry friction</source>
        <translation>干摩擦</translation>
    </message>
    <message>
        <source>Rod mass %1</source>
        <translation>摆杆质量 %1</translation>
    </message>
    <message>
        <source>Rod mass</source>
        <translation>摆杆质量</translation>
    </message>
    <message>
        <source>Spring’s own mass</source>
        <translation>弹簧自身质量</translation>
    </message>
    <message>
        <source>Added inertia %1</source>
        <translation>附加转动惯量 %1</translation>
    </message>
    <message>
        <source>Added inertia</source>
        <translation>附加转动惯量</translation>
    </message>
    <message>
        <source>Energy (1 lifts both rods level)</source>
        <translation>能量（1 可把两杆抬至水平）</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>自身的值</translation>
    </message>
    <message>
        <source>Pendulums in the cloud</source>
        <translation>摆云的摆数</translation>
    </message>
    <message>
        <source>Spread of their first angles</source>
        <translation>第一个角度的分布宽度</translation>
    </message>
    <message>
        <source>Colour shows</source>
        <translation>颜色表示</translation>
    </message>
    <message>
        <source>First flip</source>
        <translation>首次翻转</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Time for each start</source>
        <translation>每个初始状态的时长</translation>
    </message>
    <message>
        <source>θ₁ in the middle of the map</source>
        <translation>混沌图中心的 θ₁</translation>
    </message>
    <message>
        <source>θ₂ in the middle of the map</source>
        <translation>混沌图中心的 θ₂</translation>
    </message>
    <message>
        <source>Width of the map</source>
        <translation>混沌图宽度</translation>
    </message>
    <message>
        <source>Sweep a setting</source>
        <translation>扫描一项设置</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>改变</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Time to settle</source>
        <translation>稳定时间</translation>
    </message>
    <message>
        <source>Time measured</source>
        <translation>测量时长</translation>
    </message>
    <message>
        <source>Carry the motion on</source>
        <translation>延续运动</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>a sweep</comment>
        <translation>递增</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>递减</translation>
    </message>
    <message>
        <source>Small-swing theory</source>
        <translation>小角度理论</translation>
    </message>
    <message>
        <source>Displacement along the spring</source>
        <translation>沿弹簧的位移</translation>
    </message>
    <message>
        <source>Velocity along the spring</source>
        <translation>沿弹簧的速度</translation>
    </message>
    <message>
        <source>Acceleration of the stretch</source>
        <translation>伸长的加速度</translation>
    </message>
    <message>
        <source>Length of the spring</source>
        <translation>弹簧长度</translation>
    </message>
    <message>
        <source>In the spring</source>
        <translation>弹性势能</translation>
    </message>
    <message>
        <source>Energy in the coupling spring</source>
        <translation>耦合弹簧的弹性势能</translation>
    </message>
    <message>
        <source>Angle of the last rod</source>
        <translation>最后一根摆杆的角度</translation>
    </message>
    <message>
        <source>Rate of the last rod</source>
        <translation>最后一根摆杆的角速度</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>Kinetic plus potential</source>
        <translation>动能加势能</translation>
    </message>
    <message>
        <source>Energy plus heat</source>
        <translation>机械能加内能</translation>
    </message>
    <message>
        <source>Angle of rod %1</source>
        <translation>摆杆 %1 的角度</translation>
    </message>
    <message>
        <source>Rate of rod %1</source>
        <translation>摆杆 %1 的角速度</translation>
    </message>
    <message>
        <source>x of bob %1</source>
        <translation>摆球 %1 的 x</translation>
    </message>
    <message>
        <source>y of bob %1</source>
        <translation>摆球 %1 的 y</translation>
    </message>
    <message>
        <source>Speed of bob %1</source>
        <translation>摆球 %1 的速率</translation>
    </message>
    <message>
        <source>Acceleration of bob %1</source>
        <translation>摆球 %1 的加速度</translation>
    </message>
    <message>
        <source>Tension in rod %1</source>
        <translation>摆杆 %1 的拉力</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Displacement along the arc</source>
        <translation>沿圆弧的位移</translation>
    </message>
    <message>
        <source>Velocity along the arc</source>
        <translation>沿圆弧的速度</translation>
    </message>
    <message>
        <source>Acceleration along the arc</source>
        <translation>沿圆弧的加速度</translation>
    </message>
    <message>
        <source>Work put in by the drive</source>
        <translation>驱动所做的功</translation>
    </message>
    <message>
        <source>give its uncertainty too, after ± or +-</source>
        <translation>请在 ± 或 +- 之后同时给出不确定度</translation>
    </message>
    <message>
        <source>it is cut short or damaged. Save it or fetch it again</source>
        <translation>它不完整或已损坏。请重新保存或重新获取</translation>
    </message>
    <message>
        <source>it holds more than %1 files. Unpack it</source>
        <translation>其中的文件超过 %1 个。请先解压</translation>
    </message>
    <message>
        <source>it would unpack to more than 256 MB. Keep only the part that you need</source>
        <translation>解压后将超过 256 MB。请只保留需要的部分</translation>
    </message>
    <message>
        <source>it is damaged, or packed in a rare way. Unpack it</source>
        <translation>它已损坏，或采用了少见的压缩方式。请先解压</translation>
    </message>
    <message>
        <source>it is encrypted. Save a copy with no password, and open that</source>
        <translation>它已加密。请另存一份没有密码的副本，再打开该副本</translation>
    </message>
    <message>
        <source>There is too little memory to pack the file</source>
        <translation>内存不足，无法打包文件</translation>
    </message>
    <message>
        <source>its commas may separate columns, or mark decimals. Give each column a heading</source>
        <translation>其中的逗号可能是列分隔符，也可能是小数点。请给每列加上表头</translation>
    </message>
    <message>
        <source>%1: in %2, the comma may mark decimals or thousands</source>
        <translation>%1：%2 中的逗号可能是小数点，也可能是千位分隔符</translation>
    </message>
    <message>
        <source>%1: in %2, the point may mark decimals or thousands</source>
        <translation>%1：%2 中的点可能是小数点，也可能是千位分隔符</translation>
    </message>
    <message>
        <source>it has more than %1 columns. Give each reading a row of its own</source>
        <translation>列数超过 %1。请让每个读数单独占一行</translation>
    </message>
    <message>
        <source>It is laid out across, so each of its rows is read as a column.</source>
        <translation>它是横向排列的，因此每一行都按一列读取。</translation>
    </message>
    <message>
        <source>Rows that sum up others, such as a mean, are left out.</source>
        <translation>汇总其他行的行（如平均值）未计入。</translation>
    </message>
    <message>
        <source>it holds no table of numbers</source>
        <translation>其中没有数据表</translation>
    </message>
    <message>
        <source>column %1 of the row %2</source>
        <translation>%2 这一行的第 %1 列</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>it has more than a million rows, or 120 MB. Keep only the part that you need, or record at a lower rate</source>
        <translation>它超过了一百万行或 120 MB。请只保留需要的部分，或降低采样率重新记录</translation>
    </message>
    <message>
        <source>it is Tracker’s own file. In Tracker, choose File, Export, Data File, and open that table</source>
        <translation>这是 Tracker 自己的文件。请在 Tracker 中依次选择“文件”“导出”“数据文件”，再打开导出的表格</translation>
    </message>
    <message>
        <source>it is a workbook of the old kind, .xls. Save or export it as .xlsx or as CSV</source>
        <translation>这是旧式的 .xls 工作簿。请把它另存或导出为 .xlsx 或 CSV</translation>
    </message>
    <message>
        <source>it is a program’s own file, and no table. Export the readings from that program as CSV</source>
        <translation>这是某个程序的专用文件，不是表格。请从该程序中把读数导出为 CSV</translation>
    </message>
    <message>
        <source>it is no .xlsx or .ods workbook, and has no CSV file in it</source>
        <translation>它不是 .xlsx 或 .ods 工作簿，其中也没有 CSV 文件</translation>
    </message>
    <message>
        <source>it has no sheet %1; it has %2</source>
        <translation>其中没有工作表 %1；现有的是 %2</translation>
    </message>
    <message>
        <source>several of its sheets hold numbers: %1</source>
        <translation>其中有多个工作表含有数据：%1</translation>
    </message>
    <message>
        <source>it is no workbook, and so has no sheet %1</source>
        <translation>它不是工作簿，所以没有工作表 %1</translation>
    </message>
    <message>
        <source>It is the sheet %1.</source>
        <translation>所用的是工作表 %1。</translation>
    </message>
    <message>
        <source>its rows have more cells than it has headings, so its commas seem both to separate columns and to mark decimals. Save it with semicolons or tabs</source>
        <translation>各行的单元格比表头多，看来逗号既用作列分隔符，又用作小数点。请改用分号或制表符分隔后保存</translation>
    </message>
    <message>
        <source>it is a damaged workbook. Open it in a spreadsheet, and save it again</source>
        <translation>该工作簿已损坏。请用电子表格软件打开后重新保存</translation>
    </message>
    <message>
        <source>its formulas have no saved values. Open it in a spreadsheet, and save it again</source>
        <translation>其中的公式没有保存计算结果。请用电子表格软件打开后重新保存</translation>
    </message>
    <message>
        <source>a paragraph may have %1 characters</source>
        <translation>每段最多 %1 个字符</translation>
    </message>
    <message>
        <source>it may have %1 paragraphs</source>
        <translation>最多可有 %1 段</translation>
    </message>
    <message>
        <source>a number is needed</source>
        <translation>需要一个数</translation>
    </message>
    <message>
        <source>%1 is unfinished</source>
        <translation>%1 不完整</translation>
    </message>
    <message>
        <source>%1 cannot be read as a number</source>
        <translation>%1 无法作为数读取</translation>
    </message>
    <message>
        <source>%1 needs a number or a word</source>
        <translation>%1 需要一个数或一个词</translation>
    </message>
    <message>
        <source>it should be keys and values in curly brackets</source>
        <translation>它应是写在花括号中的键和值</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 出现了两次</translation>
    </message>
    <message>
        <source>%1 is not known here; the nearest is %2</source>
        <translation>这里无法识别 %1；最接近的是 %2</translation>
    </message>
    <message>
        <source>%1: %2 is not one of %3</source>
        <translation>%1：%2 不是 %3 之一</translation>
    </message>
    <message>
        <source>%1 should be a list in square brackets</source>
        <translation>%1 应是写在方括号中的列表</translation>
    </message>
    <message>
        <source>%1 should have %2 to %3 numbers</source>
        <translation>%1 应有 %2 至 %3 个数</translation>
    </message>
    <message>
        <source>%1 is outside the range %2 to %3</source>
        <translation>%1 超出 %2 至 %3 的范围</translation>
    </message>
    <message>
        <source>quotation marks must be straight and double</source>
        <translation>引号必须是半角直双引号</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON 不支持注释</translation>
    </message>
    <message>
        <source>a comma may be missing before it</source>
        <translation>它前面可能缺少逗号</translation>
    </message>
    <message>
        <source>it is cut short at line %1 (%2)</source>
        <translation>它在第 %1 行处中断（%2）</translation>
    </message>
    <message>
        <source>there is a comma too many before the bracket in line %1</source>
        <translation>第 %1 行的括号前多了一个逗号</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON at %2 (%3)</source>
        <translation>第 %1 行的 %2 处不是有效的 JSON（%3）</translation>
    </message>
    <message>
        <source>%1 is given twice; the later value, in line %2, is used</source>
        <translation>%1 出现了两次；采用第 %2 行的后一个值</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, so some letters, such as those with accents, are lost. Save it as UTF-8 in the editor that made it</source>
        <translation>它不是以 UTF-8 保存的，所以有些字符（如带变音符的字母）丢失了。请在创建它的编辑器中另存为 UTF-8</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>它是空的</translation>
    </message>
    <message>
        <source>it is not a scene, which would start with a curly bracket; line %1 has %2</source>
        <translation>它不是场景，场景应以花括号开头；第 %1 行却是 %2</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the point could mark thousands: write %2 or %3</source>
        <translation>%1 有歧义，其中的点可能是千位分隔符：请写成 %2 或 %3</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the comma could mark thousands: write %2 or %3</source>
        <translation>%1 有歧义，其中的逗号可能是千位分隔符：请写成 %2 或 %3</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the dot could mark decimals: write %2.%3 or %2*%3</source>
        <translation>%1 有歧义，其中的点可能是小数点：请写成 %2.%3 或 %2*%3</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 不是数</translation>
    </message>
    <message>
        <source>%1 is not a number in %2</source>
        <translation>%1 不是以 %2 为单位的数</translation>
    </message>
    <message>
        <source>%1 has no finite value</source>
        <translation>%1 不是有限值</translation>
    </message>
    <message>
        <source>lower</source>
        <comment>letter case</comment>
        <extracomment>Write &quot;same&quot; if a noun keeps its capital within a sentence, as in German, and else &quot;lower&quot;.</extracomment>
        <translation>same</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>尚未批改</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>不得分</translation>
    </message>
    <message>
        <source>%1 mark</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>by you</source>
        <translation>由你评定</translation>
    </message>
    <message>
        <source>true: %1</source>
        <translation>真实值：%1</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>signed %1</source>
        <translation>署名为 %1</translation>
    </message>
    <message>
        <source>revealed</source>
        <translation>已揭晓</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>未计入</translation>
    </message>
    <message>
        <source>no trial has %1. The table’s column is called %2</source>
        <translation>没有哪次试验含有 %1。表格中的列名为 %2</translation>
    </message>
    <message>
        <source>no trial has a reading of %1 yet</source>
        <translation>还没有哪次试验含有 %1 的读数</translation>
    </message>
    <message>
        <source>no trial has a reading of %1. The table’s own columns are %2</source>
        <translation>没有哪次试验含有 %1 的读数。表格的自定义列有 %2</translation>
    </message>
    <message>
        <source>its name needs a letter</source>
        <translation>名称中需要有文字或字母</translation>
    </message>
    <message>
        <source>a name has at most %1 characters, and a unit %2</source>
        <translation>名称最多 %1 个字符，单位最多 %2 个字符</translation>
    </message>
    <message>
        <source>there is a column %1 already</source>
        <translation>已经有名为 %1 的列</translation>
    </message>
    <message>
        <source>Displacement, velocity, acceleration</source>
        <translation>位移、速度、加速度</translation>
    </message>
    <message>
        <source>Acceleration against displacement</source>
        <translation>加速度–位移图像</translation>
    </message>
    <message>
        <source>Angle against time</source>
        <translation>角度–时间图像</translation>
    </message>
    <message>
        <source>Kinetic, potential and total energy</source>
        <translation>动能、势能与总能量</translation>
    </message>
    <message>
        <source>Along the spring: x, v and a</source>
        <translation>沿弹簧：x、v 和 a</translation>
    </message>
    <message>
        <source>Along the spring: a against x</source>
        <translation>沿弹簧：a–x 图像</translation>
    </message>
    <message>
        <source>Along the spring: energies against x</source>
        <translation>沿弹簧：能量–x 图像</translation>
    </message>
    <message>
        <source>Phase space</source>
        <translation>相空间</translation>
    </message>
    <message>
        <source>Energy against time</source>
        <translation>能量–时间图像</translation>
    </message>
    <message>
        <source>Energy error against time</source>
        <translation>能量误差–时间图像</translation>
    </message>
    <message>
        <source>θ₂ against θ₁</source>
        <translation>θ₂–θ₁ 图像</translation>
    </message>
</context>
<context>
    <name>pendula::TransportViewModel</name>
    <message>
        <source>Unknown after %1 s</source>
        <translation>%1 s 后未知</translation>
    </message>
    <message>
        <source>True until %1 s</source>
        <translation>%1 s 前真实</translation>
    </message>
    <message>
        <source>Type a group code first</source>
        <translation>请先输入小组代码</translation>
    </message>
    <message>
        <source>Slow motion: this computer manages %1×</source>
        <translation>慢动作：这台电脑只能达到 %1×</translation>
    </message>
    <message>
        <source>The accuracy guard is refining steps</source>
        <translation>精度保护正在细分步长</translation>
    </message>
    <message>
        <source>Paused at the stop time</source>
        <translation>已在停止时刻暂停</translation>
    </message>
    <message>
        <source>The first %1 s are no longer kept</source>
        <translation>最初的 %1 s 已不再保留</translation>
    </message>
</context>
<context>
    <name>pendula::ViewModel</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
</context>
</TS>
