<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Message</name>
    <message>
        <source>&quot;%1&quot; cannot be an environment&apos;s name. Use letters, digits, dots and hyphens.</source>
        <translation>“%1”不能用作环境名。请只用字母、数字、点和连字符。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been removed.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a project. See --help for the commands.</source>
        <translation>“%1”既不是命令，也不是项目。可用的命令见 --help。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a recipe nor a recipe file. The recipes are: %2.</source>
        <translation>“%1”既不是内置配方，也不是配方文件。可用的配方：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no card that the wizard knows. Write it as in &quot;RTX 4090&quot; or &quot;A100&quot;.</source>
        <translation>向导不认识显卡“%1”。请写成“RTX 4090”或“A100”这样的形式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no compute capability. Write them like 3.5,6.1.</source>
        <translation>“%1”不是算力值。请写成 3.5,6.1 这样的形式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no git mirror rule. Write the real address, &quot;=&quot; and the mirror&apos;s address, or only the address of a prefix proxy.</source>
        <translation>“%1”不是 git 镜像规则。请写成“原地址=镜像地址”，或只写前缀代理的地址。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no source of %2. Give an address that begins with https://, or one of: %3.</source>
        <translation>“%1”不是可用的下载源（%2）。请填写以 https:// 开头的地址，或以下之一：%3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a day. Write one as 2019-09-24.</source>
        <translation>“%1”不是有效的日期。请写成 2019-09-24 这样。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a folder, an archive, a dependency file or a git address.</source>
        <translation>“%1”不是文件夹、压缩包、依赖文件或 git 地址。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pip requirement. Write a name and a version, such as torch==1.7.1 or &quot;numpy&gt;=1.16,&lt;1.19&quot;.</source>
        <translation>“%1”不是有效的 pip 依赖写法。请写包名和版本，例如 torch==1.7.1 或 &quot;numpy&gt;=1.16,&lt;1.19&quot;。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a role. Use chief, worker, ps or evaluator, in lower case.</source>
        <translation>“%1”不是有效的角色。请使用小写的 chief、worker、ps 或 evaluator。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is written twice, and only the last one counts. Merge the two.</source>
        <translation>“%1”写了两次，只有最后一次生效。请把两处合并。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected here. See --help.</source>
        <translation>这里不应出现“%1”。请查看 --help。</translation>
    </message>
    <message>
        <source>&quot;/&quot; on tensors of whole numbers dropped the remainder. Newer PyTorch gives fractions, or refuses.</source>
        <translation>整数张量的“/”以前会舍去余数，新版 PyTorch 会得到小数或直接报错。</translation>
    </message>
    <message>
        <source>&quot;async&quot; has become a word of Python itself. PyTorch now calls this argument non_blocking.</source>
        <translation>“async”已成为 Python 关键字，PyTorch 把这个参数改名为 non_blocking。</translation>
    </message>
    <message>
        <source>&quot;conda env list&quot; now shows it.</source>
        <translation>现在“conda env list”会列出它。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences in a row.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 %2 has no build for the Python that the code seems to need. One that it has is used.</source>
        <translation>%1 %2 不支持这份代码看起来需要的 Python 版本，因此改用它支持的版本。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (%2) would work, but it comes from %3, which cannot be reached from here.</source>
        <translation>%1（%2）本来可用，但它来自 %3，当前网络无法访问。</translation>
    </message>
    <message>
        <source>%1 (%2) would work, but the wizard cannot install it.</source>
        <translation>%1（%2）可以用，但向导无法自动安装。</translation>
    </message>
    <message>
        <source>%1 (at byte %2; sound records before it: %3)</source>
        <translation>%1（位于第 %2 字节；此前完好的记录：%3 条）</translation>
    </message>
    <message>
        <source>%1 (locked: %2)</source>
        <translation>%1（锁定为 %2）</translation>
    </message>
    <message>
        <source>%1 MB/s</source>
        <translation>每秒 %1 MB</translation>
    </message>
    <message>
        <source>%1 allows no port forwarding, so it cannot download through this computer. Export a pack here, and install that there.</source>
        <translation>%1 不允许端口转发，所以无法借本机的网络下载。请在本机导出离线包，再到那边安装。</translation>
    </message>
    <message>
        <source>%1 already holds files that Repro Wizard did not make, so it was left untouched. Choose a new or empty folder.</source>
        <translation>%1 里已有并非复现向导创建的文件，因此未做任何改动。请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>%1 and %2 both use %3, so the second to start fails. Give each its own port.</source>
        <translation>%1 和 %2 都使用 %3，后启动的那个会失败。请给它们分配不同的端口。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 等（另有 %2 项）</translation>
    </message>
    <message>
        <source>%1 becomes %2, to go with %3.</source>
        <translation>为配合 %3，%1 将改为 %2。</translation>
    </message>
    <message>
        <source>%1 can be called without %2 only in %3 %4.</source>
        <translation>只有在 %3 %4 中，调用 %1 时才可以不传 %2。</translation>
    </message>
    <message>
        <source>%1 cannot be had in this environment, which has Python %2. Make a new one: %3</source>
        <translation>这个环境是 Python %2，装不了 %1。请新建一个环境：%3</translation>
    </message>
    <message>
        <source>%1 cannot be reached, and PyPI has no build that suits.</source>
        <translation>无法访问 %1，PyPI 上也没有合适的版本。</translation>
    </message>
    <message>
        <source>%1 cannot be reached, so the older %2 from the index is used.</source>
        <translation>无法访问 %1，因此改用软件源里较旧的 %2。</translation>
    </message>
    <message>
        <source>%1 cannot be read, or changed while it was being sent.</source>
        <translation>%1 无法读取，或者在上传过程中被改动了。</translation>
    </message>
    <message>
        <source>%1 cannot use a GPU on this machine.</source>
        <translation>%1 在这台机器上用不了 GPU。</translation>
    </message>
    <message>
        <source>%1 comes with Python itself, and this Python does not have it.</source>
        <translation>%1 是 Python 自带的，而当前这个 Python 没有它。</translation>
    </message>
    <message>
        <source>%1 comes with the NVIDIA driver, and was not found.</source>
        <translation>%1 随 NVIDIA 驱动一起提供，但没有找到。</translation>
    </message>
    <message>
        <source>%1 conda and %2 pip packages</source>
        <translation>%1 个 conda 包，%2 个 pip 包</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 核</translation>
    </message>
    <message>
        <source>%1 could not be cloned (%2).</source>
        <translation>无法克隆 %1（%2）。</translation>
    </message>
    <message>
        <source>%1 could not be downloaded. Set a git mirror or a proxy, or fetch Bazel elsewhere and give its path.</source>
        <translation>无法下载 %1。请设置 git 镜像或代理，或从别处获取 Bazel 后指定其路径。</translation>
    </message>
    <message>
        <source>%1 could not be had with the rest, and became %2.</source>
        <translation>%1 无法与其他包共存，已改为 %2。</translation>
    </message>
    <message>
        <source>%1 could not be installed.</source>
        <translation>没能安装 %1。</translation>
    </message>
    <message>
        <source>%1 could use this GPU, but no port is known for these lines: %2.</source>
        <translation>%1 可以使用这块显卡，但以下代码还没有迁移办法：%2。</translation>
    </message>
    <message>
        <source>%1 did not accept the login. Check the user name, and the password or key.</source>
        <translation>%1 拒绝了登录。请检查用户名，以及密码或密钥。</translation>
    </message>
    <message>
        <source>%1 did not answer as Bazel does. Give the path of the program itself; the oldest versions also need Java 8.</source>
        <translation>%1 的回应不像 Bazel。请给出程序本身的路径；最早的几个版本还需要 Java 8。</translation>
    </message>
    <message>
        <source>%1 did not answer as GCC does. Give the path of the program itself.</source>
        <translation>%1 的回应不像 GCC。请给出程序本身的路径。</translation>
    </message>
    <message>
        <source>%1 does not fit the other installed packages, or the files that it reads.</source>
        <translation>%1 与其他已安装的依赖包或它要读取的文件不匹配。</translation>
    </message>
    <message>
        <source>%1 does not hold %2. Choose the folder that does.</source>
        <translation>%1 里没有 %2，请选择包含它的文件夹。</translation>
    </message>
    <message>
        <source>%1 does not match its checksum</source>
        <translation>%1 的校验和不符</translation>
    </message>
    <message>
        <source>%1 does not match the driver that is running. Take any &quot;compat&quot; folder out of LD_LIBRARY_PATH, or restart the computer if the driver was just updated.</source>
        <translation>%1 与正在运行的驱动不匹配。请把“compat”目录从 LD_LIBRARY_PATH 中去掉；如果刚更新过驱动，请重启电脑。</translation>
    </message>
    <message>
        <source>%1 does not start with glibc %2 or later, and this system has %3.</source>
        <translation>%1 在 glibc %2 及以上的系统中无法启动，而当前系统是 %3。</translation>
    </message>
    <message>
        <source>%1 exists already, and there are too many files to link one by one. Move that folder away, then try again.</source>
        <translation>%1 已经存在，而文件太多，无法逐个建立软链接。请先把这个文件夹移走再重试。</translation>
    </message>
    <message>
        <source>%1 failed, and nothing was changed.</source>
        <translation>%1 运行失败，未做任何改动。</translation>
    </message>
    <message>
        <source>%1 has &quot;schema&quot; %2, which needs a newer Repro Wizard.</source>
        <translation>%1 的 &quot;schema&quot; 为 %2，需要更新版本的复现向导。</translation>
    </message>
    <message>
        <source>%1 has %2, but in no version that fits. The public index&apos;s may be a stranger&apos;s, so it is not used.</source>
        <translation>%1 上有 %2，但没有合适的版本。公共索引上的同名包可能属于陌生人，因此不予使用。</translation>
    </message>
    <message>
        <source>%1 has CUDA&apos;s libraries but not its compiler, bin/nvcc. Give the folder of a whole toolkit.</source>
        <translation>%1 里有 CUDA 的库，但没有编译器 bin/nvcc。请指定完整工具包所在的文件夹。</translation>
    </message>
    <message>
        <source>%1 has a syntax error at line %2 (%3), so it may have been misread.</source>
        <translation>%1 第 %2 行有语法错误（%3），读取结果可能不准。</translation>
    </message>
    <message>
        <source>%1 has an unclosed string or bracket, so it may have been misread.</source>
        <translation>%1 有未闭合的字符串或括号，读取结果可能不准。</translation>
    </message>
    <message>
        <source>%1 has been changed in the meantime, so it was left as it is.</source>
        <translation>%1 在此期间被修改过，因此保持原样。</translation>
    </message>
    <message>
        <source>%1 has more than %2 files. Put it on the server yourself, and use it there.</source>
        <translation>%1 里的文件超过 %2 个。请自己把它传到服务器上，再直接使用那一份。</translation>
    </message>
    <message>
        <source>%1 has no branch, tag or commit &quot;%2&quot;.</source>
        <translation>%1 没有名为“%2”的分支、标签或提交。</translation>
    </message>
    <message>
        <source>%1 has no build for Python%2, only for %3.</source>
        <translation>%1 没有适用于 Python%2 的版本，只支持 %3。</translation>
    </message>
    <message>
        <source>%1 has no build for the CPU to fall back on.</source>
        <translation>%1 没有可作为后备的 CPU 版本。</translation>
    </message>
    <message>
        <source>%1 has no build for this Python. It may also lack one for a 32-bit or ARM system.</source>
        <translation>%1 没有适用于这个 Python 版本的构建；在 32 位或 ARM 系统上也可能没有。</translation>
    </message>
    <message>
        <source>%1 has no code for the %2 (compute capability %3).</source>
        <translation>%1 没有为 %2（算力 %3）编译的代码。</translation>
    </message>
    <message>
        <source>%1 has no official build for %2 processors.</source>
        <translation>%1 没有适用于 %2 处理器的官方版本。</translation>
    </message>
    <message>
        <source>%1 has no ready-made code for this GPU. The driver compiles some at the first start, which can take half an hour.</source>
        <translation>%1 没有为这块显卡预编译的代码。首次启动时由驱动即时编译，可能需要半小时。</translation>
    </message>
    <message>
        <source>%1 has text in another encoding than UTF-8. Save it as UTF-8.</source>
        <translation>%1 含有非 UTF-8 编码的文字。请将它另存为 UTF-8。</translation>
    </message>
    <message>
        <source>%1 holds all your files, not one project. Give the folder that holds the paper&apos;s code.</source>
        <translation>%1 包含你的全部文件，不是单个项目。请指定论文代码所在的文件夹。</translation>
    </message>
    <message>
        <source>%1 holds another environment (%2, option &quot;%3&quot;), so it was left untouched. Choose another name, or remove that environment first.</source>
        <translation>%1 中已有另一个环境（%2，方案“%3”），因此未作改动。请换一个名称，或先移除那个环境。</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files. Give the folder of the code itself, without its data.</source>
        <translation>%1 里的文件超过 %2 个。请只提供代码所在的文件夹，不要带上数据。</translation>
    </message>
    <message>
        <source>%1 holds no CUDA toolkit: lib64/libcudart.so is missing.</source>
        <translation>%1 里没有 CUDA 工具包：缺少 lib64/libcudart.so。</translation>
    </message>
    <message>
        <source>%1 holds no Python code and no list of Python packages. Give the folder that has the paper&apos;s code.</source>
        <translation>%1 里既没有 Python 代码，也没有 Python 依赖清单。请提供论文代码所在的文件夹。</translation>
    </message>
    <message>
        <source>%1 holds no cuDNN: it needs both include/cudnn.h and lib64/libcudnn.so.</source>
        <translation>%1 里没有 cuDNN：需要同时有 include/cudnn.h 和 lib64/libcudnn.so。</translation>
    </message>
    <message>
        <source>%1 holds the source of TensorFlow %2, but the build is planned for %3.</source>
        <translation>%1 里是 TensorFlow %2 的源码，而要编译的是 %3。</translation>
    </message>
    <message>
        <source>%1 is Bazel %2, and this release needs Bazel %3.</source>
        <translation>%1 是 Bazel %2，而此版本需要 Bazel %3。</translation>
    </message>
    <message>
        <source>%1 is a compiled extension, and it has not been built for this environment.</source>
        <translation>%1 是需要编译的扩展，还没有为这个环境编译过。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>%1 is a folder. Name the log file in it.</source>
        <translation>%1 是文件夹。请指定其中的日志文件。</translation>
    </message>
    <message>
        <source>%1 is a link to a file outside %2, so it was not changed.</source>
        <translation>%1 是指向 %2 之外的链接，因此没有修改。</translation>
    </message>
    <message>
        <source>%1 is a link, which Repro Wizard did not make.</source>
        <translation>%1 是一个链接，不是复现向导创建的。</translation>
    </message>
    <message>
        <source>%1 is a module of its own. Import it before using it.</source>
        <translation>%1 是一个单独的模块，要先 import 才能用。</translation>
    </message>
    <message>
        <source>%1 is damaged or has been edited: its checksum does not match. Ask for the file again.</source>
        <translation>%1 已损坏或被改动过：校验和不符。请重新获取这个文件。</translation>
    </message>
    <message>
        <source>%1 is damaged. Remove the environment, then install it again: %2</source>
        <translation>%1 已损坏。请删除这个环境后重新安装：%2</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空文件。</translation>
    </message>
    <message>
        <source>%1 is found only if the command starts in %2.</source>
        <translation>只有在 %2 下运行命令，才能找到 %1。</translation>
    </message>
    <message>
        <source>%1 is in the WSL distribution %2, but this program runs in %3. Copy the files over, or start Repro Wizard in %2.</source>
        <translation>%1 在 WSL 发行版 %2 里，而本程序运行在 %3 里。请把文件复制过来，或在 %2 里启动复现向导。</translation>
    </message>
    <message>
        <source>%1 is installed from %2, which is gone. If you have moved the project, install it again from its new place, into this environment.</source>
        <translation>%1 是从 %2 安装的，但这个位置已不存在。如果你移动了项目，请从新位置把它重新安装到这个环境里。</translation>
    </message>
    <message>
        <source>%1 is kept as asked, although %2 is known to need %3.</source>
        <translation>已按要求保留 %1，但已知 %2 需要 %3。</translation>
    </message>
    <message>
        <source>%1 is larger than %2, so it cannot be the right file.</source>
        <translation>%1 超过了 %2，应该是选错文件了。</translation>
    </message>
    <message>
        <source>%1 is left out for now: it is slow to build, and only a side folder imports it. A trial that needs it adds it.</source>
        <translation>暂不安装 %1：它编译很慢，而且只有主程序以外的目录用到它。试跑时如果需要，会再装上。</translation>
    </message>
    <message>
        <source>%1 is left out for now: only a side folder imports it, and it would hold the other packages back.</source>
        <translation>暂不安装 %1：只有次要目录里的代码用到它，而且它会拖住其他包的版本。</translation>
    </message>
    <message>
        <source>%1 is left out.</source>
        <translation>未安装 %1。</translation>
    </message>
    <message>
        <source>%1 is left out: it was installed from files that are no longer there.</source>
        <translation>未包含 %1：安装它所用的文件已不存在。</translation>
    </message>
    <message>
        <source>%1 is left out: the index does not have that version.</source>
        <translation>未包含 %1：软件源里没有这个版本。</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>%1 is missing. It comes with Repro Wizard: build or unpack the program again.</source>
        <translation>缺少 %1。它是复现向导自带的，请重新编译或解压本程序。</translation>
    </message>
    <message>
        <source>%1 is needed, and comes only with other versions of %2.</source>
        <translation>需要 %1，而它只存在于 %2 的其他版本中。</translation>
    </message>
    <message>
        <source>%1 is needed, and was not found.</source>
        <translation>需要 %1，但没有找到。</translation>
    </message>
    <message>
        <source>%1 is neither a ZIP nor a tar archive. Unpack it yourself, and give the folder.</source>
        <translation>%1 不是 ZIP 或 tar 压缩包。请自行解压后提供文件夹。</translation>
    </message>
    <message>
        <source>%1 is nested too deeply to be the right file.</source>
        <translation>%1 嵌套层数太多，应该是选错文件了。</translation>
    </message>
    <message>
        <source>%1 is newer than the catalog, so the facts of %2 stand in for it.</source>
        <translation>%1 比兼容性数据更新，暂按 %2 的情况推断。</translation>
    </message>
    <message>
        <source>%1 is not TensorFlow&apos;s source: it lacks configure or tensorflow/tools/pip_package.</source>
        <translation>%1 不是 TensorFlow 的源码：缺少 configure 或 tensorflow/tools/pip_package。</translation>
    </message>
    <message>
        <source>%1 is not a folder. Choose another place for the environment.</source>
        <translation>%1 不是文件夹。请为环境另选位置。</translation>
    </message>
    <message>
        <source>%1 is not a lock of Repro Wizard.</source>
        <translation>%1 不是复现向导的锁定文件。</translation>
    </message>
    <message>
        <source>%1 is not a lock that can be read.</source>
        <translation>%1 不是能读懂的锁文件。</translation>
    </message>
    <message>
        <source>%1 is not a notebook that can be read.</source>
        <translation>%1 不是可读取的 notebook。</translation>
    </message>
    <message>
        <source>%1 is not a requirement, and was ignored: %2</source>
        <translation>%1 不是有效的依赖，已忽略：%2</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file, so nothing was written. Choose another place for the export.</source>
        <translation>%1 不是普通文件，所以没有写入。请换个位置导出。</translation>
    </message>
    <message>
        <source>%1 is not installed.</source>
        <translation>%1 没有安装。</translation>
    </message>
    <message>
        <source>%1 is not settings that the wizard can read, so it was left as it is. Set &quot;%2&quot; there yourself, to: %3</source>
        <translation>向导读不懂设置文件 %1，所以没有改动它。请自己把其中的“%2”设为：%3</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2</source>
        <translation>%1 不是合法的 JSON：%2</translation>
    </message>
    <message>
        <source>%1 is not yours alone, so no connection is kept there. Delete it, or have it deleted.</source>
        <translation>%1 不是你独有的目录，所以不会把连接放在那里。请删除它，或请管理员删除。</translation>
    </message>
    <message>
        <source>%1 is older than this GPU: its code stops at compute capability %2, and the %3 is %4.</source>
        <translation>%1 比这块显卡老：它最高只支持算力 %2，而 %3 的算力是 %4。</translation>
    </message>
    <message>
        <source>%1 is on a Windows drive, where environments are very slow and can break. Choose a folder in your Linux home instead.</source>
        <translation>%1 在 Windows 盘上，环境放在那里会非常慢，还容易损坏。请改选 Linux 主目录下的文件夹。</translation>
    </message>
    <message>
        <source>%1 is on a Windows network share. Copy it to a local drive first.</source>
        <translation>%1 在 Windows 网络共享上。请先把它复制到本机磁盘。</translation>
    </message>
    <message>
        <source>%1 is only a stub for compiling, and it hides the real driver. Take its folder out of LD_LIBRARY_PATH, or delete the link to it.</source>
        <translation>%1 只是供编译用的存根库（stub），它挡住了真正的驱动。请把它所在的目录从 LD_LIBRARY_PATH 中去掉，或删除指向它的链接。</translation>
    </message>
    <message>
        <source>%1 is part of the project, but Python does not look for it there. The environment can add its folder to the search path.</source>
        <translation>%1 是项目自己的模块，但不在 Python 的搜索路径里。可以让环境把它所在的目录加进去。</translation>
    </message>
    <message>
        <source>%1 is part of the stack itself, and cannot be dropped.</source>
        <translation>%1 是方案本身的一部分，不能卸载。</translation>
    </message>
    <message>
        <source>%1 is probably a misspelling of %2.</source>
        <translation>%1 很可能是 %2 的拼写错误。</translation>
    </message>
    <message>
        <source>%1 is stored with Git LFS, and could not be fetched.</source>
        <translation>%1 存放在 Git LFS 中，没能下载下来。</translation>
    </message>
    <message>
        <source>%1 is the address of an archive. Download it and give the file, or give the git address.</source>
        <translation>%1 是压缩包的地址。请下载后提供文件，或改用 git 地址。</translation>
    </message>
    <message>
        <source>%1 is unsupported on the %2 in this machine.</source>
        <translation>%1 不支持这台机器上的 %2。</translation>
    </message>
    <message>
        <source>%1 is waiting for another install that uses the same download cache.</source>
        <translation>另一个安装任务正在使用同一个下载缓存，%1 正在等它结束。</translation>
    </message>
    <message>
        <source>%1 let you in, but did not start Repro Wizard. It must be Linux, with a login script that lets commands run. It printed: %2</source>
        <translation>已登录 %1，但复现向导没能在那里启动。服务器必须是 Linux，而且登录脚本要允许执行命令。它输出了：%2</translation>
    </message>
    <message>
        <source>%1 lies inside this environment, so nothing was deleted. Move or remove that first.</source>
        <translation>%1 就在这个环境里面，所以没有删除任何东西。请先把它移走或删除。</translation>
    </message>
    <message>
        <source>%1 lies outside the project. Change that path in the command, or where the code sets it.</source>
        <translation>%1 不在项目目录内。请在命令里或代码里修改这个路径。</translation>
    </message>
    <message>
        <source>%1 looks like a Windows path whose backslashes the shell removed. Put it in single quotes.</source>
        <translation>%1 像是被 shell 去掉了反斜杠的 Windows 路径。请用英文单引号把路径括起来。</translation>
    </message>
    <message>
        <source>%1 made no progress for %2, so it was stopped. Check the network and the disk, then try again: what was finished is kept.</source>
        <translation>%1 已经 %2没有任何进展，所以被终止了。请检查网络和磁盘后重试，已完成的部分会保留。</translation>
    </message>
    <message>
        <source>%1 may not be contacted while REPRO_WIZARD_REGISTRIES_ONLY is set.</source>
        <translation>设置了 REPRO_WIZARD_REGISTRIES_ONLY 时不能访问 %1。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 must be built from its source, which a repair does not do.</source>
        <translation>%1 需要从源码构建，自动修复做不了这一步。</translation>
    </message>
    <message>
        <source>%1 must hold one JSON object, in braces.</source>
        <translation>%1 的内容必须是一个用花括号括起来的 JSON 对象。</translation>
    </message>
    <message>
        <source>%1 names no Python package. Give a dependency file, or the project&apos;s folder.</source>
        <translation>%1 里没有任何 Python 包。请提供依赖文件或项目文件夹。</translation>
    </message>
    <message>
        <source>%1 names the package source %2, which may be the home of %3. On the public index, such a name can belong to a stranger.</source>
        <translation>%1 指定了软件包源 %2，%3 可能来自该源。在公共索引上，同名的包可能属于陌生人。</translation>
    </message>
    <message>
        <source>%1 names the package source %2. It is not used unless you allow it.</source>
        <translation>%1 指定了软件源 %2。未经你允许，不会使用它。</translation>
    </message>
    <message>
        <source>%1 needs %2, and %3 is installed.</source>
        <translation>%1 需要 %2，而已安装的是 %3。</translation>
    </message>
    <message>
        <source>%1 needs AVX instructions, which this CPU lacks.</source>
        <translation>%1 需要 AVX 指令集，而这颗 CPU 不支持。</translation>
    </message>
    <message>
        <source>%1 needs a Python and a CUDA of its own time, so make an environment for it: %2</source>
        <translation>%1 需要与它同时代的 Python 和 CUDA，请为它单独建一个环境：%2</translation>
    </message>
    <message>
        <source>%1 needs a newer GPU: its code starts at compute capability %2, and the %3 is %4.</source>
        <translation>%1 需要更新的显卡：它最低要求算力 %2，而 %3 的算力是 %4。</translation>
    </message>
    <message>
        <source>%1 needs glibc %2, and this system has %3.</source>
        <translation>%1 需要 glibc %2，而当前系统是 %3。</translation>
    </message>
    <message>
        <source>%1 of %2 do not import.</source>
        <translation>%2 个中有 %1 个无法导入。</translation>
    </message>
    <message>
        <source>%1 of %2 pip packages had arrived, and are kept.</source>
        <translation>%2 个 pip 依赖包中已有 %1 个下载完成，将予保留。</translation>
    </message>
    <message>
        <source>%1 of %2, %3/s, %4 left</source>
        <translation>%1 / %2，%3/s，还需 %4</translation>
    </message>
    <message>
        <source>%1 of %2, waiting for the network</source>
        <translation>%1 / %2，正在等待网络</translation>
    </message>
    <message>
        <source>%1 on the CPU</source>
        <translation>%1，用 CPU 运行</translation>
    </message>
    <message>
        <source>%1 on the GPU, with CUDA %2</source>
        <translation>%1，用 GPU 运行（CUDA %2）</translation>
    </message>
    <message>
        <source>%1 refers to %2, which is not in the project.</source>
        <translation>%1 引用了 %2，但项目里没有这个文件。</translation>
    </message>
    <message>
        <source>%1 runs on the %2, with caveats.</source>
        <translation>%1 可以在 %2 上运行，但有注意事项。</translation>
    </message>
    <message>
        <source>%1 runs on the %2.</source>
        <translation>%1 可以在 %2 上运行。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 says %2, but %3 says %4. The first is used.</source>
        <translation>%1 写的是 %2，而 %3 写的是 %4。采用前者。</translation>
    </message>
    <message>
        <source>%1 says %2, but %3 uses %4, which needs %5. The code is believed.</source>
        <translation>%1 写的是 %2，但 %3 用到了 %4，需要 %5。以代码为准。</translation>
    </message>
    <message>
        <source>%1 says %2, which does not fit the code, its framework or a more trusted file. Another Python is used.</source>
        <translation>%1 写的是 %2，但与代码、框架或更可信的文件不符，因此改用其他 Python 版本。</translation>
    </message>
    <message>
        <source>%1 says %2, which is years newer than every other pin and was probably raised by a bot. A version of the code&apos;s own time is used.</source>
        <translation>%1 写的是 %2，比其他锁定版本新了好几年，多半是机器人升级的。改用代码同期的版本。</translation>
    </message>
    <message>
        <source>%1 seems to be part of the project. Start the program from the project&apos;s top folder, or add that folder to PYTHONPATH.</source>
        <translation>%1 看起来是项目自己的模块。请在项目的根目录下启动程序，或把该目录加入 PYTHONPATH。</translation>
    </message>
    <message>
        <source>%1 shows no sign of life. It will be stopped if that lasts %2. You can also cancel now, and resume later.</source>
        <translation>%1 好像卡住了，持续 %2就会被终止。你也可以现在取消，以后再继续。</translation>
    </message>
    <message>
        <source>%1 times the CPU&apos;s speed on a matrix product, start-up excluded.</source>
        <translation>矩阵乘法速度是 CPU 的 %1 倍（不含启动时间）。</translation>
    </message>
    <message>
        <source>%1 uses %2, which needs %3. %4 is kept, so that line may fail.</source>
        <translation>%1 用到了 %2，需要 %3。仍保留 %4，因此这一行可能报错。</translation>
    </message>
    <message>
        <source>%1 uses CUDA code that must be compiled.</source>
        <translation>%1 用到了需要编译的 CUDA 代码。</translation>
    </message>
    <message>
        <source>%1 was compiled for another version of PyTorch or CUDA than the installed one.</source>
        <translation>%1 是针对另一个版本的 PyTorch 或 CUDA 编译的，与已安装的不一致。</translation>
    </message>
    <message>
        <source>%1 was left out: it is a device, or a link that leads out of the project.</source>
        <translation>已跳过 %1：它是设备文件，或是指向项目之外的链接。</translation>
    </message>
    <message>
        <source>%1 was not added: the framework or the paper&apos;s code needs %2.</source>
        <translation>没有添加 %1：框架或论文代码需要 %2。</translation>
    </message>
    <message>
        <source>%1 was not cloned.</source>
        <translation>未能克隆 %1。</translation>
    </message>
    <message>
        <source>%1 was not cloned: only https:// addresses can be cloned through the proxy %2. Use that form, or add the host to the variable no_proxy.</source>
        <translation>未能克隆 %1：只有 https:// 地址才能通过代理 %2 克隆。请改用这种地址，或把该主机加入环境变量 no_proxy。</translation>
    </message>
    <message>
        <source>%1 was not contacted, because REPRO_WIZARD_REGISTRIES_ONLY is set.</source>
        <translation>已设置 REPRO_WIZARD_REGISTRIES_ONLY，因此没有访问 %1。</translation>
    </message>
    <message>
        <source>%1 was not dropped, because these need it: %2. Drop them with it.</source>
        <translation>没有卸载 %1，因为这些包依赖它：%2。请把它们一起卸载。</translation>
    </message>
    <message>
        <source>%1 was not found. It belongs to %2, and no other version can stand in for it.</source>
        <translation>没有找到 %1。它属于 %2，其他版本无法代替。</translation>
    </message>
    <message>
        <source>%1 was not read: it has NUL bytes, so it is binary, or UTF-16 without a byte order mark. Save it as UTF-8.</source>
        <translation>未读取 %1：其中含有 NUL 字节，可能是二进制文件，或是不带字节顺序标记（BOM）的 UTF-16。请将它另存为 UTF-8。</translation>
    </message>
    <message>
        <source>%1 was not read: it has too many entries.</source>
        <translation>没有读取 %1：里面的条目太多了。</translation>
    </message>
    <message>
        <source>%1 was not read: it is larger than %2.</source>
        <translation>未读取 %1：文件超过 %2。</translation>
    </message>
    <message>
        <source>%1 was not read: it is nested more than %2 deep.</source>
        <translation>未读取 %1：文件夹嵌套超过 %2 层。</translation>
    </message>
    <message>
        <source>%1 was not read: the project has the same code for Python 3.</source>
        <translation>未读取 %1：项目里有同一份代码的 Python 3 版本。</translation>
    </message>
    <message>
        <source>%1 was not removed.</source>
        <translation>没有删除 %1。</translation>
    </message>
    <message>
        <source>%1 was not unpacked.</source>
        <translation>未解压 %1。</translation>
    </message>
    <message>
        <source>%1 with AVX</source>
        <translation>%1，支持 AVX</translation>
    </message>
    <message>
        <source>%1 without AVX</source>
        <translation>%1，不支持 AVX</translation>
    </message>
    <message>
        <source>%1 works on Ubuntu %2 or later.</source>
        <translation>%1 在 Ubuntu %2 及以上版本可用。</translation>
    </message>
    <message>
        <source>%1 workspace files are patched until the build ends.</source>
        <translation>已给 %1 个 workspace 文件打上补丁，编译结束后撤销。</translation>
    </message>
    <message>
        <source>%1 workspace files were restored.</source>
        <translation>已还原 %1 个 workspace 文件。</translation>
    </message>
    <message>
        <source>%1 would not compile, so conda-forge&apos;s build is used.</source>
        <translation>%1 编译失败，改用 conda-forge 的预编译包。</translation>
    </message>
    <message>
        <source>%1 would run on this GPU with %2, which conda-forge does not have. Install that from NVIDIA&apos;s archive into /usr/local/cuda-%3, or point CUDA_HOME at it, and plan again.</source>
        <translation>%1 配合 %2 可以在这块显卡上运行，但 conda-forge 没有这些库。请从 NVIDIA 的历史版本页面下载并装到 /usr/local/cuda-%3（或用 CUDA_HOME 指向它），然后重新规划。</translation>
    </message>
    <message>
        <source>%1 would undo an earlier repair, which needed %2.</source>
        <translation>%1 会抵消之前的修复（那次修复需要 %2）。</translation>
    </message>
    <message>
        <source>%1 would undo the port to %2.</source>
        <translation>%1 会使迁移到 %2 失效。</translation>
    </message>
    <message>
        <source>%1 written, %2/s</source>
        <translation>已写入 %1，%2/s</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, %2, glibc %3</source>
        <translation>%1，%2，glibc %3</translation>
    </message>
    <message>
        <source>%1, %2; removing it frees %3</source>
        <translation>%1，%2；删除后可腾出 %3</translation>
    </message>
    <message>
        <source>%1, Python %2.</source>
        <translation>%1，Python %2。</translation>
    </message>
    <message>
        <source>%1, assumed</source>
        <translation>%1（假定）</translation>
    </message>
    <message>
        <source>%1, compute capability %2</source>
        <translation>%1，算力 %2</translation>
    </message>
    <message>
        <source>%1, from Windows</source>
        <translation>%1，由 Windows 提供</translation>
    </message>
    <message>
        <source>%1, from its makers, checked against their checksum</source>
        <translation>%1，从官方下载并核对校验和</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1（在 %2 上）</translation>
    </message>
    <message>
        <source>%1, the same as in %2</source>
        <translation>%1，与 %2 相同</translation>
    </message>
    <message>
        <source>%1, through the proxy %2</source>
        <translation>%1（经代理 %2）</translation>
    </message>
    <message>
        <source>%1, with upload times</source>
        <translation>%1，提供上传时间</translation>
    </message>
    <message>
        <source>%1, without upload times, so it cannot go back to the code&apos;s date</source>
        <translation>%1，不提供上传时间，无法按代码的日期选版本</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; has a port below 1024, which usually only root may open. Choose a free one such as 2222.</source>
        <translation>%1：“%2”的端口小于 1024，通常只有 root 才能使用。请换一个空闲端口，例如 2222。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is an example address. Put in your own machine&apos;s, or training waits for ever with &quot;CreateSession still waiting&quot;.</source>
        <translation>%1：“%2”是示例地址。请换成你自己机器的地址，否则训练会一直停在“CreateSession still waiting”。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not an address. Write one host:port, such as 10.0.0.1:2222, with no spaces and no grpc:// in front.</source>
        <translation>%1：“%2”不是有效的地址。请写成一个“主机:端口”，例如 10.0.0.1:2222，不要带空格，前面也不要加 grpc://。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is the name that tutorials use. Unless your machine really has that name, put in its address.</source>
        <translation>%1：“%2”是教程里常用的名字。除非你的机器确实叫这个名字，否则请换成它的地址。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; needs a port from 1 to 65535 after a colon, such as :2222.</source>
        <translation>%1：“%2”的冒号后面需要一个 1 到 65535 之间的端口，例如 :2222。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1：%2。%3</translation>
    </message>
    <message>
        <source>%1: on every machine, localhost means that machine itself, so the others cannot reach this node. Put in the address that &quot;hostname -I&quot; prints there.</source>
        <translation>%1：localhost 在每台机器上都指那台机器自己，所以其他机器连不到这个节点。请换成在该节点上运行“hostname -I”得到的地址。</translation>
    </message>
    <message>
        <source>%1: other machines cannot reach it at &quot;%2&quot;. Put in the address that &quot;hostname -I&quot; prints there.</source>
        <translation>%1：其他机器无法通过“%2”连到它。请换成在该节点上运行“hostname -I”得到的地址。</translation>
    </message>
    <message>
        <source>%1: the field &quot;%2&quot; is missing.</source>
        <translation>%1：缺少字段“%2”。</translation>
    </message>
    <message>
        <source>%1: the field &quot;%2&quot; is not known. Check its spelling.</source>
        <translation>%1：不认识字段“%2”，请检查拼写。</translation>
    </message>
    <message>
        <source>%1: the field &quot;%2&quot; must be %3, but it is %4.</source>
        <translation>%1：字段“%2”应为%3，实际却是 %4。</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>完成(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>开始安装(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Try it</source>
        <translation>试跑(&amp;T)</translation>
    </message>
    <message>
        <source>--%1 cannot change a lock or a pack.</source>
        <translation>锁定文件和离线包的内容不能用 --%1 修改。</translation>
    </message>
    <message>
        <source>--%1 does not go with --cpu.</source>
        <translation>--%1 不能与 --cpu 同时使用。</translation>
    </message>
    <message>
        <source>--%1 goes only with --detach.</source>
        <translation>--%1 只能和 --detach 一起用。</translation>
    </message>
    <message>
        <source>--%1 goes only with --host.</source>
        <translation>--%1 只能和 --host 一起用。</translation>
    </message>
    <message>
        <source>--%1 goes only with --rehearse.</source>
        <translation>--%1 只能与 --rehearse 一起使用。</translation>
    </message>
    <message>
        <source>--%1 goes only with PROJECT, --recipe ID or --require SPEC.</source>
        <translation>--%1 只能和 PROJECT、--recipe ID 或 --require SPEC 一起用。</translation>
    </message>
    <message>
        <source>--%1 goes only with a project.</source>
        <translation>--%1 只能和项目一起使用。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &quot;%2&quot;.</source>
        <translation>--%1 需要整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>--jobs takes a number from 1 to %1.</source>
        <translation>--jobs 须为 1 到 %1 之间的数。</translation>
    </message>
    <message>
        <source>--lang takes en or zh_CN, not &quot;%1&quot;.</source>
        <translation>--lang 只能是 en 或 zh_CN，不能是“%1”。</translation>
    </message>
    <message>
        <source>--mirror takes one of: %1. An address goes after --pip-source or the like.</source>
        <translation>--mirror 只接受：%1。地址请写在 --pip-source 等选项之后。</translation>
    </message>
    <message>
        <source>--require: no version of %1 can satisfy %2.</source>
        <translation>--require：%1 没有任何版本能满足 %2。</translation>
    </message>
    <message>
        <source>A GPU has stopped responding. Restart the computer, and check the card&apos;s power and cooling.</source>
        <translation>有一块显卡掉卡了。请重启电脑，并检查显卡的供电和散热。</translation>
    </message>
    <message>
        <source>A Linux driver inside WSL may hide the GPU. Remove it first.</source>
        <translation>WSL 里装的 Linux 驱动可能导致找不到显卡，请先卸载。</translation>
    </message>
    <message>
        <source>A Linux driver is installed inside WSL</source>
        <translation>WSL 里装了 Linux 显卡驱动</translation>
    </message>
    <message>
        <source>A Python package that is already compiled. Without one for your Python, the package must be compiled here, which is slow and often fails.</source>
        <translation>已经编译好的 Python 包。如果没有适合你的 Python 的 wheel，就得在本机编译，不但慢，还经常失败。</translation>
    </message>
    <message>
        <source>A bot raised %1 to %2. The authors&apos; own %3 is used.</source>
        <translation>机器人把 %1 升级成了 %2。改用作者原来写的 %3。</translation>
    </message>
    <message>
        <source>A build can take %1 of disk, and %2 is free. REPRO_WIZARD_HOME moves it to another disk.</source>
        <translation>编译最多会占用 %1 磁盘空间，目前可用 %2。可以用 REPRO_WIZARD_HOME 换到别的磁盘。</translation>
    </message>
    <message>
        <source>A build for the CPU alone needs no CUDA.</source>
        <translation>只编译 CPU 版则不需要 CUDA。</translation>
    </message>
    <message>
        <source>A build with CUDA %1 would need driver %2, and this machine has %3.</source>
        <translation>用 CUDA %1 编译出的版本需要驱动 %2，而本机是 %3。</translation>
    </message>
    <message>
        <source>A call into cuDNN, cuBLAS or cuFFT failed. The usual causes are a CUDA version too old for the card, and full GPU memory.</source>
        <translation>调用 cuDNN、cuBLAS 或 cuFFT 失败。常见原因是 CUDA 版本对这块显卡来说太旧，或显存已满。</translation>
    </message>
    <message>
        <source>A chief and a worker took %1 steps through a parameter server, and the loss fell from %2 to %3. All three have been stopped.</source>
        <translation>chief 和 worker 通过参数服务器共训练了 %1 步，损失从 %2 降到 %3。三个节点都已停止。</translation>
    </message>
    <message>
        <source>A cluster has only one chief (or &quot;master&quot;, its old name), and this has %1. Make the others workers.</source>
        <translation>一个集群只能有一个 chief（旧称“master”），这里却有 %1 个。请把其余的改为 worker。</translation>
    </message>
    <message>
        <source>A compiled package was built for a newer NumPy than the installed one.</source>
        <translation>某个编译好的依赖包需要比当前版本更新的 NumPy。</translation>
    </message>
    <message>
        <source>A conda channel in your settings does not exist, or may not be used.</source>
        <translation>你的设置中有一个 conda 频道不存在或不允许使用。</translation>
    </message>
    <message>
        <source>A conda environment with Python %1</source>
        <translation>conda 环境，Python %1</translation>
    </message>
    <message>
        <source>A copy of %1</source>
        <translation>%1 的副本</translation>
    </message>
    <message>
        <source>A data or model file is incomplete, damaged, or not in the format that the code expects.</source>
        <translation>某个数据或模型文件不完整、已损坏，或不是代码期望的格式。</translation>
    </message>
    <message>
        <source>A disk is mounted at %1, so nothing was deleted. Unmount it first.</source>
        <translation>%1 上挂载着一块磁盘，所以没有删除任何东西。请先卸载它。</translation>
    </message>
    <message>
        <source>A download failed: the server could not be reached, or the connection broke.</source>
        <translation>下载失败：连不上服务器，或连接中断了。</translation>
    </message>
    <message>
        <source>A downloaded archive is not the one that TensorFlow&apos;s source names, so Bazel refused it. Try another mirror, and do not remove the checksum.</source>
        <translation>下载到的压缩包与 TensorFlow 源码指定的不一致，Bazel 已拒绝使用。请换一个镜像，不要删除校验和。</translation>
    </message>
    <message>
        <source>A file of the project lacks %1, hides a package of the same name, or is part of a circle of imports.</source>
        <translation>项目中的某个文件缺少 %1、遮住了同名的依赖包，或者存在循环导入。</translation>
    </message>
    <message>
        <source>A folder with its own Python and packages, for one project. Activating it makes your terminal use them, and nothing else on the machine changes.</source>
        <translation>给一个项目专用的文件夹，里面有独立的 Python 和各种包。激活之后终端就会用它们，电脑上的其他东西不受影响。</translation>
    </message>
    <message>
        <source>A folder, an archive, a git address, or your teacher&apos;s lock file</source>
        <translation>文件夹、压缩包、git 地址，或老师发的锁定文件</translation>
    </message>
    <message>
        <source>A host, or a pasted line: ssh -p 16489 root@host</source>
        <translation>主机名，或直接粘贴登录指令：ssh -p 16489 root@host</translation>
    </message>
    <message>
        <source>A lab server, a rented GPU or a Slurm cluster. The wizard copies itself into your home folder there, and needs no root.</source>
        <translation>实验室服务器、租来的 GPU 或 Slurm 集群都可以。向导会把自己复制到你在那边的主目录里，不需要 root 权限。</translation>
    </message>
    <message>
        <source>A label or index is out of range. Run once on the CPU to see where.</source>
        <translation>某个标签或索引超出了范围。用 CPU 运行一次就能看到具体位置。</translation>
    </message>
    <message>
        <source>A later TensorFlow 2 with the old Keras 2 beside it. The code may need small changes, and results may differ slightly from the paper.</source>
        <translation>较新的 TensorFlow 2，并装上旧的 Keras 2。代码可能需要小改，结果也可能与论文略有出入。</translation>
    </message>
    <message>
        <source>A link in the project can lead to your data. Nothing is copied.</source>
        <translation>可以在项目里建一个指向你的数据的软链接，不会复制任何文件。</translation>
    </message>
    <message>
        <source>A lock: exactly its packages will be installed.</source>
        <translation>这是锁定文件，将严格按其中的版本安装。</translation>
    </message>
    <message>
        <source>A look at a node</source>
        <translation>查看节点</translation>
    </message>
    <message>
        <source>A loss is read with .data[0], which newer PyTorch refuses for a single number.</source>
        <translation>代码用 .data[0] 读取 loss，新版 PyTorch 不允许对标量这样取值。</translation>
    </message>
    <message>
        <source>A matrix product and a convolution agree with NumPy (relative error %1).</source>
        <translation>矩阵乘法和卷积的结果与 NumPy 一致（相对误差 %1）。</translation>
    </message>
    <message>
        <source>A matrix product, a convolution and a training step agree with NumPy (relative error %1).</source>
        <translation>矩阵乘法、卷积和一步训练的结果与 NumPy 一致（相对误差 %1）。</translation>
    </message>
    <message>
        <source>A nearby server with a copy of a package collection, which is often much faster to download from.</source>
        <translation>离你更近的服务器，存有软件源的副本，下载通常快得多。</translation>
    </message>
    <message>
        <source>A newer release, with packages and patches to match. The recipe&apos;s checks have passed on it, on the CPU.</source>
        <translation>比论文所用的版本新，依赖包和补丁已相应调整。配方自带的检查已在该版本上用 CPU 跑通。</translation>
    </message>
    <message>
        <source>A number for a GPU&apos;s generation, not its speed: 7.5 for an RTX 2080, 8.9 for an RTX 4060. A program runs on a GPU only if it holds code that suits that generation.</source>
        <translation>表示显卡属于哪一代的编号，不代表速度：RTX 2080 是 7.5，RTX 4060 是 8.9。程序里有适合这一代的代码，才能在这块显卡上运行。</translation>
    </message>
    <message>
        <source>A pack cannot be printed. Give a file after --output.</source>
        <translation>离线包不能输出到屏幕。请在 --output 后面给出文件名。</translation>
    </message>
    <message>
        <source>A pack for %1 processors must be made on a machine that has one.</source>
        <translation>给 %1 处理器用的离线包，必须在同类处理器的机器上制作。</translation>
    </message>
    <message>
        <source>A package failed to build</source>
        <translation>依赖包编译失败</translation>
    </message>
    <message>
        <source>A package had to be compiled from source, and that failed. Usually it has no ready-made build for this Python.</source>
        <translation>某个依赖包不得不从源码编译，但编译失败了。通常是因为它没有适用于这个 Python 版本的现成构建。</translation>
    </message>
    <message>
        <source>A package here was built for NumPy 1, and NumPy 2 is installed.</source>
        <translation>这里有依赖包是针对 NumPy 1 编译的，而安装的是 NumPy 2。</translation>
    </message>
    <message>
        <source>A package needs a newer C++ library, libstdc++, than the one that was loaded.</source>
        <translation>某个依赖包需要比当前加载的版本更新的 C++ 库 libstdc++。</translation>
    </message>
    <message>
        <source>A package needs glibc %1, which is newer than this system&apos;s.</source>
        <translation>某个依赖包需要 glibc %1，比本系统的更新。</translation>
    </message>
    <message>
        <source>A package to add, such as pandas or tqdm==4.64.0</source>
        <translation>要添加的包，例如 pandas 或 tqdm==4.64.0</translation>
    </message>
    <message>
        <source>A package uses CPU instructions, usually AVX, that this processor or virtual machine lacks.</source>
        <translation>某个依赖包用到了这台处理器或虚拟机不支持的 CPU 指令（通常是 AVX）。</translation>
    </message>
    <message>
        <source>A paper&apos;s code</source>
        <translation>论文代码</translation>
    </message>
    <message>
        <source>A patch that came with the environment does not fit line %1 of %2.</source>
        <translation>环境自带的补丁与 %2 的第 %1 行对不上。</translation>
    </message>
    <message>
        <source>A path on the server</source>
        <translation>服务器上的路径</translation>
    </message>
    <message>
        <source>A program for notebooks. It lists each environment that has been added to it as a kernel.</source>
        <translation>用来写 notebook 的程序。添加进去的每个环境都会显示为一个内核（kernel）。</translation>
    </message>
    <message>
        <source>A program is listening there. If you have not started this node, another program has its port: stop that, or choose another port.</source>
        <translation>该地址上有程序在监听。如果你还没启动这个节点，说明端口被别的程序占用了：请停止那个程序，或换一个端口。</translation>
    </message>
    <message>
        <source>A program or library was built for another kind of processor or system.</source>
        <translation>某个程序或库是为另一种处理器或系统编译的。</translation>
    </message>
    <message>
        <source>A ps never exits by itself: stop it when the chief has finished.</source>
        <translation>ps 不会自行退出：chief 结束后请手动停止它。</translation>
    </message>
    <message>
        <source>A ready-made list of the versions, patches and checks that one project needs.</source>
        <translation>现成的清单，列出某个项目需要的版本、补丁和检查项。</translation>
    </message>
    <message>
        <source>A ready-made recipe</source>
        <translation>现成的配方</translation>
    </message>
    <message>
        <source>A record does not match its checksum, so the file changed after it was written. Download or generate it again, and do not save it from an editor or transfer it as text.</source>
        <translation>有记录与校验和不符，说明文件写完后被改动过。请重新下载或生成，不要用编辑器保存它，也不要以文本方式传输。</translation>
    </message>
    <message>
        <source>A rehearsal trains a tiny model with three nodes on this machine, in %1.</source>
        <translation>演练会使用环境 %1，在本机用三个节点训练一个很小的模型。</translation>
    </message>
    <message>
        <source>A release on the index is not a package that can be read.</source>
        <translation>软件源上有一个版本不是能读懂的安装包。</translation>
    </message>
    <message>
        <source>A saved profile</source>
        <translation>已保存的配置文件</translation>
    </message>
    <message>
        <source>A scheduler&apos;s first step() began the first epoch. In newer PyTorch it ends it, so the rate would change one epoch early.</source>
        <translation>学习率调度器的第一次 step() 以前表示第一个 epoch 开始，在新版 PyTorch 中表示结束，学习率会提前一个 epoch 变化。</translation>
    </message>
    <message>
        <source>A second framework, which %1 of the files import. It is not matched to the GPU.</source>
        <translation>第二个框架，有 %1 个文件导入了它。不会按显卡为它匹配版本。</translation>
    </message>
    <message>
        <source>A server or program that passes your downloads on. Some networks can reach the outside only through one.</source>
        <translation>替你转发下载请求的服务器或程序。有些网络只能通过代理访问外网。</translation>
    </message>
    <message>
        <source>A shallow clone shows only that the code is from before %1. After &quot;git fetch --unshallow&quot; its real date can be read.</source>
        <translation>这是浅克隆，只能看出代码写于 %1 之前。运行“git fetch --unshallow”后就能读出真正的日期。</translation>
    </message>
    <message>
        <source>A small change to a source file. Lines that start with - are removed, and lines that start with + are added. It can be undone.</source>
        <translation>对源文件的一处小改动。以 - 开头的行会被删掉，以 + 开头的行是新加的。可以撤销。</translation>
    </message>
    <message>
        <source>A small file that describes a machine. Save it on one machine and load it on another, to see what would run there.</source>
        <translation>描述一台机器的小文件。在一台机器上保存，到另一台上载入，就能看到在那台机器上能跑什么。</translation>
    </message>
    <message>
        <source>A teacher&apos;s folder of ready stacks. Installing from it needs no download, and little of your disk.</source>
        <translation>老师准备好的现成方案所在的文件夹。从这里安装不用下载，也很省磁盘。</translation>
    </message>
    <message>
        <source>A tensor is on the wrong device, has the wrong type, or is used wrongly in the backward pass.</source>
        <translation>某个张量所在的设备或数据类型不对，或在反向传播中用法有误。</translation>
    </message>
    <message>
        <source>A tiny program did not run on the GPU</source>
        <translation>测试程序未能在 GPU 上运行</translation>
    </message>
    <message>
        <source>A tiny program ran on the GPU</source>
        <translation>测试程序已在 GPU 上跑通</translation>
    </message>
    <message>
        <source>A tool that installs Python, CUDA and other programs into an environment, without administrator rights. The wizard brings micromamba, a small conda, and takes packages from the conda-forge collection.</source>
        <translation>把 Python、CUDA 等程序装进环境的工具，不需要管理员权限。向导自带精简版的 conda（micromamba），并从 conda-forge 下载包。</translation>
    </message>
    <message>
        <source>A trial runs the project&apos;s code, and stops it once training is under way. It keeps no checkpoint, and asks before each fix.</source>
        <translation>试跑会运行项目的代码，确认训练跑起来后就停止。它不会保存 checkpoint，每次修复前都会先问你。</translation>
    </message>
    <message>
        <source>A venv with Python %1</source>
        <translation>venv 虚拟环境，Python %1</translation>
    </message>
    <message>
        <source>A wizard is working on it. Wait for that to end, or cancel it there.</source>
        <translation>有一个向导正在处理它。请等它结束，或到那边取消。</translation>
    </message>
    <message>
        <source>AVX</source>
        <translation>AVX</translation>
    </message>
    <message>
        <source>About %1 to download and %2 on disk.</source>
        <translation>约需下载 %1，占用磁盘 %2。</translation>
    </message>
    <message>
        <source>Activate it</source>
        <translation>激活它</translation>
    </message>
    <message>
        <source>Activate it with conda</source>
        <translation>用 conda 激活</translation>
    </message>
    <message>
        <source>Activate the environment first, or use a Python from conda-forge, which brings its own OpenSSL.</source>
        <translation>请先激活环境，或改用 conda-forge 的 Python，它自带 OpenSSL。</translation>
    </message>
    <message>
        <source>Adam now adds its epsilon after the bias correction, which changes the first steps slightly.</source>
        <translation>Adam 现在在偏差修正之后才加 epsilon，最初几步的结果会略有不同。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add %1.</source>
        <translation>添加 %1。</translation>
    </message>
    <message>
        <source>Add --report for a text to paste into a forum.</source>
        <translation>加上 --report 可生成一份能贴到论坛的报告。</translation>
    </message>
    <message>
        <source>Add one, such as tqdm or numpy&lt;1.20</source>
        <translation>添加依赖，例如 tqdm 或 numpy&lt;1.20</translation>
    </message>
    <message>
        <source>Add that index with --extra-index-url, as the maker&apos;s install page shows, or ask for %1.</source>
        <translation>请按官方安装页面的说明用 --extra-index-url 添加该软件源，或改装 %1。</translation>
    </message>
    <message>
        <source>Add this environment to conda&apos;s list in %1?</source>
        <translation>要把这个环境加入 conda 的列表（%1）吗？</translation>
    </message>
    <message>
        <source>Add to Jupyter</source>
        <translation>添加到 Jupyter</translation>
    </message>
    <message>
        <source>Add to conda&apos;s list</source>
        <translation>加入 conda 列表</translation>
    </message>
    <message>
        <source>Add to the applications menu</source>
        <translation>添加到应用程序菜单</translation>
    </message>
    <message>
        <source>Added after the install.</source>
        <translation>安装之后添加的。</translation>
    </message>
    <message>
        <source>Addresses with a program listening: %1 of %2</source>
        <translation>有程序在监听的地址：%1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Alibaba Cloud</source>
        <translation>阿里云</translation>
    </message>
    <message>
        <source>Allowed to be newer than %1: %2.</source>
        <translation>以下包允许使用 %1 之后的版本：%2。</translation>
    </message>
    <message>
        <source>Already done</source>
        <translation>之前已完成</translation>
    </message>
    <message>
        <source>Also name the download sources in use</source>
        <translation>同时写入当前使用的下载源</translation>
    </message>
    <message>
        <source>An address was changed, so type its user name and password again in place of ****.</source>
        <translation>地址已修改，请在 **** 处重新输入用户名和密码。</translation>
    </message>
    <message>
        <source>An archive that this old source release downloads has moved or changed.</source>
        <translation>这个旧版源码要下载的某个压缩包已被移走或内容已变。</translation>
    </message>
    <message>
        <source>An argument or a path is wrong, or a file that the code expects is not there. See the README.</source>
        <translation>某个参数或路径不对，或代码需要的文件不存在。请查看 README。</translation>
    </message>
    <message>
        <source>An edit that was made by hand.</source>
        <translation>手动做的修改。</translation>
    </message>
    <message>
        <source>An environment is registered with kwargs=None, which gym no longer accepts from version 0.22 on.</source>
        <translation>代码用 kwargs=None 注册环境，而 gym 从 0.22 起不再接受这种写法。</translation>
    </message>
    <message>
        <source>An environment takes 2 to 8 GB. Free some space, or choose another disk on the Review page.</source>
        <translation>一个环境要占 2 到 8 GB。请清理空间，或在“确认”页改选其他磁盘。</translation>
    </message>
    <message>
        <source>An environment&apos;s path cannot hold a colon, a double quote, a backslash or a line break: %1</source>
        <translation>环境路径不能包含冒号、双引号、反斜杠或换行：%1</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>报错诊断</translation>
    </message>
    <message>
        <source>An install is using the download cache, so it was not cleared. Wait for that to end.</source>
        <translation>有安装任务正在使用下载缓存，所以没有清理。请等它结束。</translation>
    </message>
    <message>
        <source>An optional part is missing or switched off, and the program goes on without it.</source>
        <translation>某个可选功能缺失或被关闭，程序不用它也会继续运行。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 条。</translation>
    </message>
    <message>
        <source>And set them now</source>
        <translation>并让它们立即生效</translation>
    </message>
    <message>
        <source>Another %1 is shared with the download cache or other environments.</source>
        <translation>另有 %1 与下载缓存或其他环境共用。</translation>
    </message>
    <message>
        <source>Another build is using %1. Wait for it to end, or cancel it.</source>
        <translation>另一个编译任务正在使用 %1。请等它结束，或将其取消。</translation>
    </message>
    <message>
        <source>Another install is in progress at %1. Wait for it to end, or cancel it.</source>
        <translation>%1 正在进行另一个安装。请等它结束，或先取消它。</translation>
    </message>
    <message>
        <source>Another node does not answer. It has not been started, has crashed, or its address is wrong or blocked.</source>
        <translation>另一个节点没有响应：它可能没有启动、已经崩溃，或地址有误、被防火墙拦截。</translation>
    </message>
    <message>
        <source>Another program may be using the GPU.</source>
        <translation>可能有其他程序正在占用显卡。</translation>
    </message>
    <message>
        <source>Another server…</source>
        <translation>换一台服务器…</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>Apply it?</source>
        <translation>要应用吗？</translation>
    </message>
    <message>
        <source>Apply patches</source>
        <translation>打补丁</translation>
    </message>
    <message>
        <source>Apply the changes</source>
        <translation>应用修改</translation>
    </message>
    <message>
        <source>As asked</source>
        <translation>代码要求</translation>
    </message>
    <message>
        <source>As it is installed, not by Repro Wizard</source>
        <translation>按现状记录，不是复现向导安装的</translation>
    </message>
    <message>
        <source>As many as fit</source>
        <translation>按内存自动决定</translation>
    </message>
    <message>
        <source>As of the date</source>
        <translation>按代码日期</translation>
    </message>
    <message>
        <source>Ask a node</source>
        <translation>到节点上实测</translation>
    </message>
    <message>
        <source>Ask a node of %1</source>
        <translation>到 %1 的节点上实测</translation>
    </message>
    <message>
        <source>Ask for the nearest version that it offers, %1.</source>
        <translation>请改用软件源中最接近的版本 %1。</translation>
    </message>
    <message>
        <source>AutoGraph could not convert a function and runs it as it is. Results do not change.</source>
        <translation>AutoGraph 无法转换某个函数，于是按原样运行，结果不受影响。</translation>
    </message>
    <message>
        <source>BCELoss took a target of another shape with as many elements. Newer PyTorch refuses it.</source>
        <translation>BCELoss 以前接受形状不同但元素个数相同的 target，新版 PyTorch 会报错。</translation>
    </message>
    <message>
        <source>BFSU</source>
        <translation>北京外国语大学</translation>
    </message>
    <message>
        <source>BatchNorm&apos;s weights started at random. Newer PyTorch starts them at 1.</source>
        <translation>BatchNorm 的权重以前是随机初始化的，新版 PyTorch 初始化为 1。</translation>
    </message>
    <message>
        <source>Bazel</source>
        <translation>Bazel</translation>
    </message>
    <message>
        <source>Bazel could not be unpacked.</source>
        <translation>无法解压 Bazel。</translation>
    </message>
    <message>
        <source>Bazel could not download %1. Set a git mirror or a proxy that reaches it, and try again.</source>
        <translation>Bazel 无法下载 %1。请设置能访问它的 git 镜像或代理，然后重试。</translation>
    </message>
    <message>
        <source>Bazel could not finish the build.</source>
        <translation>Bazel 没能完成编译。</translation>
    </message>
    <message>
        <source>Bazel&apos;s checksum came from the mirror too, so it shows only that the download is whole.</source>
        <translation>Bazel 的校验和也来自镜像，因此只能说明下载是完整的。</translation>
    </message>
    <message>
        <source>Bazel&apos;s mirrors</source>
        <translation>Bazel 的镜像</translation>
    </message>
    <message>
        <source>Before PyTorch 0.4 a sum was a Python number, so dividing it keeps the fraction.</source>
        <translation>在 PyTorch 0.4 之前，求和的结果是 Python 数值，所以对它做除法会保留小数。</translation>
    </message>
    <message>
        <source>Being installed or changed</source>
        <translation>正在安装或修改</translation>
    </message>
    <message>
        <source>Bilinear upsampling aligned the corners before PyTorch 0.4. Newer PyTorch does not, which shifts the result.</source>
        <translation>在 PyTorch 0.4 之前，双线性上采样默认对齐角点；新版不再对齐，结果会有偏移。</translation>
    </message>
    <message>
        <source>Branch, tag or commit</source>
        <translation>分支、标签或提交</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Build TensorFlow from source</source>
        <translation>从源码编译 TensorFlow</translation>
    </message>
    <message>
        <source>Build an environment that fits…</source>
        <translation>新建一个合适的环境…</translation>
    </message>
    <message>
        <source>Build and install</source>
        <translation>编译并安装</translation>
    </message>
    <message>
        <source>Build folder</source>
        <translation>编译文件夹</translation>
    </message>
    <message>
        <source>Build from source…</source>
        <translation>从源码编译…</translation>
    </message>
    <message>
        <source>Build one from addresses</source>
        <translation>根据地址生成</translation>
    </message>
    <message>
        <source>Build without CUDA</source>
        <translation>不使用 CUDA，只编译 CPU 版</translation>
    </message>
    <message>
        <source>Building from source</source>
        <translation>源码编译</translation>
    </message>
    <message>
        <source>Building runs code from the source and from what it downloads. It needs no root.</source>
        <translation>编译会运行源码及其下载内容中的代码，不需要 root 权限。</translation>
    </message>
    <message>
        <source>Building runs code from this source and its downloads. Build, and install at %1?</source>
        <translation>编译会运行这份源码及其下载内容中的代码。要编译并安装到 %1 吗？</translation>
    </message>
    <message>
        <source>Builds a container image with the same packages and patches.</source>
        <translation>用同样的包和补丁构建容器镜像。</translation>
    </message>
    <message>
        <source>Builds the environment on a cluster, checks it on the node&apos;s GPU, and runs your command.</source>
        <translation>在集群上搭好环境，在计算节点的 GPU 上验证，再运行你的命令。</translation>
    </message>
    <message>
        <source>By a patch to the workspace files, which is undone when the build ends.</source>
        <translation>给 workspace 文件打补丁，编译结束后撤销。</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU flags</source>
        <translation>CPU 编译选项</translation>
    </message>
    <message>
        <source>CPU limit</source>
        <translation>CPU 配额</translation>
    </message>
    <message>
        <source>CUDA</source>
        <translation>CUDA</translation>
    </message>
    <message>
        <source>CUDA %1 cannot compile for compute capability %2: it knows %3 to %4.</source>
        <translation>CUDA %1 无法为算力 %2 编译：它只支持 %3 到 %4。</translation>
    </message>
    <message>
        <source>CUDA %1 has no code for the %2 (compute capability %3).</source>
        <translation>CUDA %1 不包含适用于 %2（算力 %3）的代码。</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or later on Linux, and %3 on Windows and WSL.</source>
        <translation>CUDA %1 在 Linux 上需要 %2 或更新的驱动，在 Windows 和 WSL 上需要 %3 或更新的驱动。</translation>
    </message>
    <message>
        <source>CUDA %1 needs driver %2 or later, and this one is %3.</source>
        <translation>CUDA %1 需要 %2 及以上的驱动，而当前驱动是 %3。</translation>
    </message>
    <message>
        <source>CUDA 9 is older than this card. It starts, but some matrix products and convolutions are known to fail.</source>
        <translation>CUDA 9 比这块显卡老。程序能启动，但已知部分矩阵乘法和卷积会报错。</translation>
    </message>
    <message>
        <source>CUDA builds need an NVIDIA GPU, and this machine has only %1 graphics.</source>
        <translation>CUDA 版本需要 NVIDIA 显卡，而这台机器只有 %1 显卡。</translation>
    </message>
    <message>
        <source>CUDA does not run on %1 graphics. Code can still run on the CPU.</source>
        <translation>%1 显卡不能运行 CUDA。代码仍然可以用 CPU 跑。</translation>
    </message>
    <message>
        <source>CUDA libraries load</source>
        <translation>加载 CUDA 库</translation>
    </message>
    <message>
        <source>CUDA library</source>
        <translation>CUDA 库</translation>
    </message>
    <message>
        <source>CUDA sees no GPU. Check CUDA_VISIBLE_DEVICES; on a cluster, ask for a GPU node.</source>
        <translation>CUDA 找不到 GPU。请检查 CUDA_VISIBLE_DEVICES；如果在集群上，请申请 GPU 节点。</translation>
    </message>
    <message>
        <source>CUDA test</source>
        <translation>CUDA 测试</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Cancelled. What was finished is kept, and you can resume later.</source>
        <translation>已取消。完成的部分会保留，之后可以继续安装。</translation>
    </message>
    <message>
        <source>Cannot connect to %1. Check that it is switched on, and the address and port.</source>
        <translation>连不上 %1。请确认它已开机，并检查地址和端口。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2</source>
        <translation>无法创建文件夹 %1：%2</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
    <message>
        <source>Cannot load %1: %2</source>
        <translation>无法加载 %1：%2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>Change settings</source>
        <translation>修改设置</translation>
    </message>
    <message>
        <source>Change the download source</source>
        <translation>更换下载源</translation>
    </message>
    <message>
        <source>Changed by hand</source>
        <translation>手动做的改动</translation>
    </message>
    <message>
        <source>Changed since the install: %1.</source>
        <translation>安装之后有改动：%1。</translation>
    </message>
    <message>
        <source>Changed. Resume the install with: %1</source>
        <translation>已修改。继续安装请运行：%1</translation>
    </message>
    <message>
        <source>Changes to my files</source>
        <translation>查看对文件的改动</translation>
    </message>
    <message>
        <source>Changes to your code, which the trial shows before it makes them</source>
        <translation>对代码的修改（试跑时先给你看，确认后才改）</translation>
    </message>
    <message>
        <source>Changing the packages…</source>
        <translation>正在更改软件包…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Check %1 of %2: %3</source>
        <translation>第 %1 项检查（共 %2 项）：%3</translation>
    </message>
    <message>
        <source>Check a cluster</source>
        <translation>检查集群</translation>
    </message>
    <message>
        <source>Check data files</source>
        <translation>检查数据文件</translation>
    </message>
    <message>
        <source>Check disk space</source>
        <translation>检查磁盘空间</translation>
    </message>
    <message>
        <source>Check it now</source>
        <translation>立即检查</translation>
    </message>
    <message>
        <source>Check my TF_CONFIG</source>
        <translation>检查我的 TF_CONFIG</translation>
    </message>
    <message>
        <source>Check results</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Check that you may read it, that its disk is connected and, for a link, that the target exists.</source>
        <translation>请确认你有读取权限、所在磁盘已连接；如果是链接，请确认目标存在。</translation>
    </message>
    <message>
        <source>Check the address and the network, or set a git mirror. A private repository needs your own git: clone it, and give the folder.</source>
        <translation>请检查地址和网络，或设置 git 镜像。私有仓库请先用自己的 git 克隆，再选择该文件夹。</translation>
    </message>
    <message>
        <source>Check the card with repro-wizard plan, and try a smaller batch. Run once on the CPU to rule out a bug in the code.</source>
        <translation>请用 repro-wizard plan 检查显卡是否受支持，并试试更小的批大小。也可以先用 CPU 跑一次，排除代码本身的问题。</translation>
    </message>
    <message>
        <source>Check the clock and update certifi. On a campus or company network, point SSL_CERT_FILE at its certificate. Or download the file in a browser.</source>
        <translation>请检查系统时间并更新 certifi。在校园网或公司网络中，请让 SSL_CERT_FILE 指向该网络的证书。也可以用浏览器下载该文件。</translation>
    </message>
    <message>
        <source>Check the connection and try again. If the site is slow or blocked where you are, use a mirror, or download the file elsewhere and copy it over.</source>
        <translation>请检查网络后重试。如果该网站在你那里很慢或无法访问，请使用镜像源，或在别处下载后把文件拷过来。</translation>
    </message>
    <message>
        <source>Check the network</source>
        <translation>检查网络</translation>
    </message>
    <message>
        <source>Check the network, or choose another option: %1.</source>
        <translation>请检查网络，或改选其他方案：%1。</translation>
    </message>
    <message>
        <source>Check the pack</source>
        <translation>校验离线包</translation>
    </message>
    <message>
        <source>Check the project&apos;s own modules too. That runs their code.</source>
        <translation>同时检查项目自己的模块（会运行其中的代码）</translation>
    </message>
    <message>
        <source>Check the proxy</source>
        <translation>检查代理</translation>
    </message>
    <message>
        <source>Check the result by importing the project&apos;s own modules. That runs their code.</source>
        <translation>导入项目自己的模块来检验结果（会运行其中的代码）</translation>
    </message>
    <message>
        <source>Check the result by importing the project&apos;s own modules? That runs their code.</source>
        <translation>要导入项目自己的模块来检验结果吗？这会运行其中的代码。</translation>
    </message>
    <message>
        <source>Check the settings and get each node&apos;s command with: repro-wizard cluster</source>
        <translation>请用 repro-wizard cluster 检查设置并生成每个节点的命令。</translation>
    </message>
    <message>
        <source>Check the spelling, and look in the README for where it comes from. If you use a mirror, try another.</source>
        <translation>请检查拼写，并到 README 中查看它的来源。如果在用镜像源，请换一个试试。</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>检查：%1</translation>
    </message>
    <message>
        <source>Checked on %1</source>
        <translation>检查时间：%1</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在校验 %1</translation>
    </message>
    <message>
        <source>Checking again…</source>
        <translation>正在重新检查…</translation>
    </message>
    <message>
        <source>Checking the records: %1%</source>
        <translation>正在检查记录：%1%</translation>
    </message>
    <message>
        <source>Checking the records…</source>
        <translation>正在检查记录…</translation>
    </message>
    <message>
        <source>Checks and activation</source>
        <translation>检查结果与激活方法</translation>
    </message>
    <message>
        <source>Chief</source>
        <translation>主节点（chief）</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Choose a log</source>
        <translation>选择日志文件</translation>
    </message>
    <message>
        <source>Choose a machine profile</source>
        <translation>选择机器配置文件</translation>
    </message>
    <message>
        <source>Choose a recipe file</source>
        <translation>选择配方文件</translation>
    </message>
    <message>
        <source>Choose a release to see why.</source>
        <translation>点选一个版本可查看原因。</translation>
    </message>
    <message>
        <source>Choose a stack</source>
        <translation>选择方案</translation>
    </message>
    <message>
        <source>Choose again with it</source>
        <translation>用它重新确定版本</translation>
    </message>
    <message>
        <source>Choose an archive, a dependency file, a lock or a pack</source>
        <translation>选择压缩包、依赖文件、锁定文件或离线包</translation>
    </message>
    <message>
        <source>Choose exact conda versions, which become conda-lock.txt</source>
        <translation>确定 conda 包的精确版本，结果写入 conda-lock.txt</translation>
    </message>
    <message>
        <source>Choose exact pip versions, which become pip-lock.txt</source>
        <translation>确定 pip 包的精确版本，结果写入 pip-lock.txt</translation>
    </message>
    <message>
        <source>Choose exact versions</source>
        <translation>确定精确版本</translation>
    </message>
    <message>
        <source>Choose one…</source>
        <translation>选一个…</translation>
    </message>
    <message>
        <source>Choose the folder that has the paper&apos;s code.</source>
        <translation>请选择论文代码所在的文件夹。</translation>
    </message>
    <message>
        <source>Choose the folder that holds the data</source>
        <translation>选择数据所在的文件夹</translation>
    </message>
    <message>
        <source>Choose your code&apos;s folder…</source>
        <translation>选择代码所在的文件夹…</translation>
    </message>
    <message>
        <source>Choosing exact versions can run code from these packages. Go on?</source>
        <translation>确定版本时可能会运行这些依赖包里的代码。继续吗？</translation>
    </message>
    <message>
        <source>Choosing these packages takes Python %1 itself.</source>
        <translation>要确定这些包的版本，得用到 Python %1 本身。</translation>
    </message>
    <message>
        <source>Chosen option</source>
        <translation>所选方案</translation>
    </message>
    <message>
        <source>Clear the download cache…</source>
        <translation>清理下载缓存…</translation>
    </message>
    <message>
        <source>Clone %1 as it was in the code&apos;s time, and run its build code</source>
        <translation>克隆 %1 在代码同期的版本，并运行它的构建脚本</translation>
    </message>
    <message>
        <source>Cloning %1</source>
        <translation>正在克隆 %1</translation>
    </message>
    <message>
        <source>Cloning, and the pip of Python 2.7 and 3.5, cannot use a SOCKS proxy. Most proxy programs also have an HTTP port: give that one, as http://HOST:PORT.</source>
        <translation>克隆仓库以及 Python 2.7 和 3.5 的 pip 不能使用 SOCKS 代理。多数代理软件也提供 HTTP 端口，请改填该端口：http://主机:端口。</translation>
    </message>
    <message>
        <source>Cloning: %1 of %2 objects, %3</source>
        <translation>正在克隆：%1/%2 个对象，%3</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close other programs on the GPU and set TF_FORCE_GPU_ALLOW_GROWTH=true. If that fails, check the cuDNN version.</source>
        <translation>请关闭其他占用显卡的程序，并设置 TF_FORCE_GPU_ALLOW_GROWTH=true。如果仍然失败，请检查 cuDNN 的版本。</translation>
    </message>
    <message>
        <source>Cluster settings</source>
        <translation>集群设置</translation>
    </message>
    <message>
        <source>Code can still run on the CPU.</source>
        <translation>代码仍然可以用 CPU 跑。</translation>
    </message>
    <message>
        <source>Code here was generated for an old protobuf, and protobuf 4 and later refuse it.</source>
        <translation>这里的代码是为旧版 protobuf 生成的，protobuf 4 及以后的版本会拒绝它。</translation>
    </message>
    <message>
        <source>Code that uses %1 cannot run this way.</source>
        <translation>用到 %1 的代码无法以这种方式运行。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Comparisons gave 0 and 1, which could be added and subtracted. Newer PyTorch gives True and False.</source>
        <translation>比较运算以前得到 0 和 1，可以直接加减；新版 PyTorch 得到的是 True 和 False。</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Compiling: %1 of %2 actions</source>
        <translation>正在编译：已完成 %1 项，共 %2 项</translation>
    </message>
    <message>
        <source>Compressed</source>
        <translation>已压缩</translation>
    </message>
    <message>
        <source>Compute capabilities</source>
        <translation>算力</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>算力</translation>
    </message>
    <message>
        <source>Compute capability is the GPU&apos;s generation. A program needs code built for that generation.</source>
        <translation>算力（compute capability）表示显卡属于哪一代，程序里必须有为这一代编译的代码。</translation>
    </message>
    <message>
        <source>Computes on the CPU</source>
        <translation>在 CPU 上计算</translation>
    </message>
    <message>
        <source>Conda problem</source>
        <translation>conda 问题</translation>
    </message>
    <message>
        <source>Confirm the package…</source>
        <translation>确认包名…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Connect the editor to the server, with Remote-SSH in VS Code or Add Interpreter, On SSH in PyCharm. Then choose this interpreter.</source>
        <translation>请先让编辑器连上服务器：VS Code 用 Remote-SSH，PyCharm 用“添加解释器”里的 SSH。然后选择这个解释器。</translation>
    </message>
    <message>
        <source>Connected to %1 again.</source>
        <translation>已重新连上 %1。</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Continue where you left off</source>
        <translation>接着上次继续</translation>
    </message>
    <message>
        <source>Convert it with dos2unix, or clone the project again inside Linux.</source>
        <translation>请用 dos2unix 转换它，或在 Linux 中重新克隆项目。</translation>
    </message>
    <message>
        <source>Convert your code</source>
        <translation>转换代码</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy a report for a forum</source>
        <translation>复制求助帖</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>全部复制</translation>
    </message>
    <message>
        <source>Correct %1, or start afresh with: repro-wizard sources --reset</source>
        <translation>请修正 %1，或用此命令重置：repro-wizard sources --reset</translation>
    </message>
    <message>
        <source>Correct that line, or give the file to conda instead.</source>
        <translation>请改正那一行，或改用 conda 安装这个文件。</translation>
    </message>
    <message>
        <source>Current page</source>
        <translation>当前页</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Cut off, as by a restart</source>
        <translation>意外中断（如机器重启）</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Damaged data</source>
        <translation>数据损坏</translation>
    </message>
    <message>
        <source>Damaged record</source>
        <translation>记录已损坏</translation>
    </message>
    <message>
        <source>Data disk</source>
        <translation>数据盘</translation>
    </message>
    <message>
        <source>Date of the code</source>
        <translation>代码日期</translation>
    </message>
    <message>
        <source>Decode with it</source>
        <translation>用它解码</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>正在删除…</translation>
    </message>
    <message>
        <source>Detect again</source>
        <translation>重新检测</translation>
    </message>
    <message>
        <source>Do not trust results from this environment; choose another option.</source>
        <translation>不要相信这个环境算出的结果，请改选其他方案。</translation>
    </message>
    <message>
        <source>Do without it</source>
        <translation>不使用它</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Doctor…</source>
        <translation>诊断…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Download Python meanwhile</source>
        <translation>同时下载 Python</translation>
    </message>
    <message>
        <source>Download it again and compare its size with the original. For a Git repository, run git lfs pull.</source>
        <translation>请重新下载，并与原文件比较大小。如果来自 Git 仓库，请运行 git lfs pull。</translation>
    </message>
    <message>
        <source>Download it: python -m nltk.downloader %1</source>
        <translation>请下载它：python -m nltk.downloader %1</translation>
    </message>
    <message>
        <source>Download it: python -m spacy download %1</source>
        <translation>请下载它：python -m spacy download %1</translation>
    </message>
    <message>
        <source>Download sources and proxy</source>
        <translation>下载源与代理</translation>
    </message>
    <message>
        <source>Download the vendor&apos;s build by itself</source>
        <translation>单独下载厂商的构建版本</translation>
    </message>
    <message>
        <source>Downloading %1 (%2)</source>
        <translation>正在下载 %1（%2）</translation>
    </message>
    <message>
        <source>Downloads are kept in %1, but you may not write to %2. Set REPRO_WIZARD_HOME to a folder that you can write to.</source>
        <translation>下载的文件要存放在 %1，但你没有 %2 的写入权限。请把 REPRO_WIZARD_HOME 设为一个可写的文件夹。</translation>
    </message>
    <message>
        <source>Downloads that are kept: %1.</source>
        <translation>已保留 %1 个下载好的文件。</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Drop %1.</source>
        <translation>卸载 %1。</translation>
    </message>
    <message>
        <source>Drop the selected</source>
        <translation>卸载所选</translation>
    </message>
    <message>
        <source>Each link must fit the one before it.</source>
        <translation>每一环都要和前一环匹配。</translation>
    </message>
    <message>
        <source>Editors</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空文件</translation>
    </message>
    <message>
        <source>Ended by Slurm</source>
        <translation>被 Slurm 结束</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Environment name</source>
        <translation>环境名称</translation>
    </message>
    <message>
        <source>Environment report for %1, written by Repro Wizard on %2</source>
        <translation>%1 的环境报告，由复现向导生成于 %2</translation>
    </message>
    <message>
        <source>Environments can go there, and spare the small system disk. A saved image leaves the data disk out. To use it: %1</source>
        <translation>可以把环境放到这里，免得占满系统盘。注意保存镜像时不含数据盘。要使用它：%1</translation>
    </message>
    <message>
        <source>Environments share the rest: to free it, remove them too.</source>
        <translation>其余部分与环境共用，要释放的话，需要把环境也删除。</translation>
    </message>
    <message>
        <source>Every record matches its checksum.</source>
        <translation>所有记录都与校验和一致。</translation>
    </message>
    <message>
        <source>Every user of this computer can now install from %1.</source>
        <translation>这台电脑上的所有用户现在都可以从 %1 安装。</translation>
    </message>
    <message>
        <source>Every user of this computer will be able to read the environment&apos;s packages, and none to change them.</source>
        <translation>这台电脑上的所有用户都将能读取这个环境的包，但都不能修改。</translation>
    </message>
    <message>
        <source>Everything runs on this login node itself.</source>
        <translation>所有操作都直接在这个登录节点上进行。</translation>
    </message>
    <message>
        <source>Exact versions and hashes for plain pip. It cannot carry Python or CUDA.</source>
        <translation>确切的版本和哈希值，用 pip 就能安装。不包含 Python 和 CUDA。</translation>
    </message>
    <message>
        <source>Exact versions are chosen when it is installed.</source>
        <translation>确切的版本在安装时确定。</translation>
    </message>
    <message>
        <source>Exactly the packages of the lock, without the GPU. Real training is far slower.</source>
        <translation>依赖包与锁定文件完全一致，但不使用显卡。正式训练会慢很多。</translation>
    </message>
    <message>
        <source>Exactly the packages of the lock.</source>
        <translation>依赖包与锁定文件完全一致。</translation>
    </message>
    <message>
        <source>Exactly the release that the code asks for, without the GPU. Good for checking the code; real training is far slower.</source>
        <translation>版本与代码要求完全一致，但不用 GPU。适合验证代码能否跑通，正式训练会慢很多。</translation>
    </message>
    <message>
        <source>Exactly the release that the code asks for.</source>
        <translation>版本与代码要求完全一致。</translation>
    </message>
    <message>
        <source>Explain and fix…</source>
        <translation>诊断并修复…</translation>
    </message>
    <message>
        <source>Explain the terms</source>
        <translation>名词解释</translation>
    </message>
    <message>
        <source>Explain: %1</source>
        <translation>名词解释：%1</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>导出 %1</translation>
    </message>
    <message>
        <source>Export TF_NEED_CUDA=1 and the other answers as variables, then run ./configure and Bazel in that same shell.</source>
        <translation>请把 TF_NEED_CUDA=1 和其他配置项导出为环境变量，然后在同一个终端里运行 ./configure 和 Bazel。</translation>
    </message>
    <message>
        <source>Export environment.yml…</source>
        <translation>导出 environment.yml…</translation>
    </message>
    <message>
        <source>Export it all the same?</source>
        <translation>仍然要导出吗？</translation>
    </message>
    <message>
        <source>Export the environment</source>
        <translation>导出环境</translation>
    </message>
    <message>
        <source>Export the plan for %1</source>
        <translation>导出 %1 的方案</translation>
    </message>
    <message>
        <source>Export the plan or a report…</source>
        <translation>导出方案或报告…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Extra CPU instructions for fast arithmetic. Ready-made TensorFlow from 1.6 on crashes without them.</source>
        <translation>用来加速运算的 CPU 扩展指令。1.6 及以后的官方 TensorFlow 在不支持它的 CPU 上会崩溃。</translation>
    </message>
    <message>
        <source>FLAGS._parse_flags() and FLAGS.__flags went when TensorFlow moved to absl&apos;s flags.</source>
        <translation>TensorFlow 改用 absl 的 flags 后，FLAGS._parse_flags() 和 FLAGS.__flags 就没有了。</translation>
    </message>
    <message>
        <source>Failed with status %1</source>
        <translation>失败，退出码 %1</translation>
    </message>
    <message>
        <source>Fetch the archive elsewhere, check its sha256, and give its folder to Bazel with --distdir.</source>
        <translation>请从别处获取该压缩包，核对 sha256，再用 --distdir 把所在目录告诉 Bazel。</translation>
    </message>
    <message>
        <source>File type:</source>
        <translation>文件类型：</translation>
    </message>
    <message>
        <source>Files changed: %1</source>
        <translation>已修改 %1 个文件</translation>
    </message>
    <message>
        <source>Files checked: %1. Sound records: %2. Unrelated files: %3. Nothing was changed or deleted.</source>
        <translation>已检查 %1 个文件，完好的记录 %2 条，无关文件 %3 个。没有修改或删除任何文件。</translation>
    </message>
    <message>
        <source>Files restored: %1</source>
        <translation>已还原 %1 个文件</translation>
    </message>
    <message>
        <source>Files sent: %1 (%2), to %3</source>
        <translation>已上传 %1 个文件（%2）到 %3</translation>
    </message>
    <message>
        <source>Files that TensorFlow cannot read: %1 of %2</source>
        <translation>TensorFlow 无法读取的文件：%1 个，共 %2 个</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Fill in %1 first.</source>
        <translation>请先填写 %1。</translation>
    </message>
    <message>
        <source>Find the cause</source>
        <translation>查找原因</translation>
    </message>
    <message>
        <source>Find the fastest</source>
        <translation>测速选源</translation>
    </message>
    <message>
        <source>Find the file: repro-wizard check-data FOLDER</source>
        <translation>请找出该文件：repro-wizard check-data 文件夹</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>First choice</source>
        <translation>首选</translation>
    </message>
    <message>
        <source>First run this in a terminal on this computer, and leave it running</source>
        <translation>先在本机的终端里运行这条命令，并保持不关</translation>
    </message>
    <message>
        <source>Fix it and try again</source>
        <translation>修复并重试</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>解决办法：%1</translation>
    </message>
    <message>
        <source>Fixed by the lock</source>
        <translation>由锁定文件指定</translation>
    </message>
    <message>
        <source>Fixed: %1</source>
        <translation>已修复：%1</translation>
    </message>
    <message>
        <source>Folder of a CUDA toolkit</source>
        <translation>CUDA 工具包所在文件夹</translation>
    </message>
    <message>
        <source>Folder of cuDNN</source>
        <translation>cuDNN 所在文件夹</translation>
    </message>
    <message>
        <source>Folder, archive or git address</source>
        <translation>文件夹、压缩包或 git 地址</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>自动滚动</translation>
    </message>
    <message>
        <source>Follow the install that is under way</source>
        <translation>接上正在进行的安装</translation>
    </message>
    <message>
        <source>For &quot;corrupted record&quot; or &quot;truncated record&quot;: finds the TFRecord file that is to blame, by its checksums. It only reads your files.</source>
        <translation>遇到“corrupted record”或“truncated record”时，可在这里通过校验和找出有问题的 TFRecord 文件。不会改动文件。</translation>
    </message>
    <message>
        <source>For an unusual CUDA, an old card or a CPU without AVX, or to tune for this CPU. It takes hours.</source>
        <translation>适用于特殊的 CUDA 版本、老显卡、不支持 AVX 的 CPU，或想针对本机 CPU 优化的情况。需要数小时。</translation>
    </message>
    <message>
        <source>For sbatch, such as --account=lab</source>
        <translation>sbatch 参数，如 --account=lab</translation>
    </message>
    <message>
        <source>For the store&apos;s owner</source>
        <translation>共享库的所有者</translation>
    </message>
    <message>
        <source>For training on several machines with TensorFlow.</source>
        <translation>用于 TensorFlow 多机训练。</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>框架</translation>
    </message>
    <message>
        <source>Free disk</source>
        <translation>磁盘剩余</translation>
    </message>
    <message>
        <source>Free on C:</source>
        <translation>C 盘剩余</translation>
    </message>
    <message>
        <source>Free some space and try again. Downloads also fill the temporary folder and ~/.cache; TMPDIR moves the first. Under WSL, check the Windows drive too.</source>
        <translation>请清理出空间后重试。下载还会占用临时目录和 ~/.cache，可用 TMPDIR 改变临时目录的位置。WSL 下还要检查 Windows 的磁盘。</translation>
    </message>
    <message>
        <source>Free some space, or put the environment on another disk.</source>
        <translation>请清理空间，或把环境放到其他磁盘。</translation>
    </message>
    <message>
        <source>Free some space, or set REPRO_WIZARD_HOME to a folder on another disk.</source>
        <translation>请清理空间，或把 REPRO_WIZARD_HOME 设为其他磁盘上的文件夹。</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>下载源：%1。</translation>
    </message>
    <message>
        <source>From %1. It runs in %2</source>
        <translation>出自 %1。运行目录：%2</translation>
    </message>
    <message>
        <source>From 0.22 the trainer dies at start, and 0.19 to 0.21 no longer build.</source>
        <translation>0.22 起训练脚本一启动就报错，而 0.19 到 0.21 现在已装不上。</translation>
    </message>
    <message>
        <source>From 2.18 on, TensorFlow&apos;s GPU build downloads its own CUDA and needs Clang, which the wizard does not set up.</source>
        <translation>从 2.18 起，TensorFlow 的 GPU 版在编译时会自行下载 CUDA，并且需要 Clang，向导不支持这种方式。</translation>
    </message>
    <message>
        <source>From 2.28 on, imageio reads and writes pictures in another way.</source>
        <translation>从 2.28 起，imageio 读写图片的方式变了。</translation>
    </message>
    <message>
        <source>From gym 0.26 on, step() returns five values, reset() returns two, and seed() is gone. The code expects the old way.</source>
        <translation>从 gym 0.26 起，step() 返回五个值，reset() 返回两个值，seed() 被移除；而代码按旧接口编写。</translation>
    </message>
    <message>
        <source>From the lab&apos;s store</source>
        <translation>来自实验室共享库</translation>
    </message>
    <message>
        <source>From version 2.6 on, torch.load() refuses checkpoints that hold more than weights.</source>
        <translation>从 2.6 起，torch.load() 默认拒绝加载含有权重以外内容的检查点。</translation>
    </message>
    <message>
        <source>From version 3 on, h5py returns text where this Keras expects bytes.</source>
        <translation>从第 3 版起，h5py 返回的是文本，而这个版本的 Keras 期望字节串。</translation>
    </message>
    <message>
        <source>From version 4 on, TensorFlow Datasets no longer supports TensorFlow 1.</source>
        <translation>从第 4 版起，TensorFlow Datasets 不再支持 TensorFlow 1。</translation>
    </message>
    <message>
        <source>From version 4 on, transformers models return a dictionary, so code that unpacks a tuple gets its keys.</source>
        <translation>从第 4 版起，transformers 的模型返回字典，按元组解包的代码拿到的是键名。</translation>
    </message>
    <message>
        <source>From version 6 on, yaml.load() needs a Loader argument.</source>
        <translation>从第 6 版起，yaml.load() 必须传入 Loader 参数。</translation>
    </message>
    <message>
        <source>GCC</source>
        <translation>GCC</translation>
    </message>
    <message>
        <source>GCC %1 may not compile this release, for which GCC %2 is advised.</source>
        <translation>GCC %1 可能无法编译此版本，建议使用 GCC %2。</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>GPU code in a half-compiled form, which the driver finishes for a newer GPU. That can make the first start take many minutes, and it does not work for every library.</source>
        <translation>编译到一半的 GPU 代码，由驱动针对较新的显卡完成编译。第一次启动可能因此要等很多分钟，而且不是每个库都适用。</translation>
    </message>
    <message>
        <source>GPU driver</source>
        <translation>显卡驱动</translation>
    </message>
    <message>
        <source>GPU memory, all programs: %1</source>
        <translation>显存占用（整卡）：%1</translation>
    </message>
    <message>
        <source>GPU memory: %1</source>
        <translation>显存占用：%1</translation>
    </message>
    <message>
        <source>GPU results match the CPU&apos;s</source>
        <translation>GPU 结果与 CPU 一致</translation>
    </message>
    <message>
        <source>GPU speed-up</source>
        <translation>GPU 加速比</translation>
    </message>
    <message>
        <source>GPU to use</source>
        <translation>使用的显卡</translation>
    </message>
    <message>
        <source>GPUs each</source>
        <translation>每节点卡数</translation>
    </message>
    <message>
        <source>Gather and pack the packages</source>
        <translation>收集依赖包并打包</translation>
    </message>
    <message>
        <source>Generate data</source>
        <translation>生成数据</translation>
    </message>
    <message>
        <source>Get a temporary Python for choosing pip packages</source>
        <translation>准备一个临时 Python，用来解析 pip 依赖</translation>
    </message>
    <message>
        <source>Get the source</source>
        <translation>获取源码</translation>
    </message>
    <message>
        <source>Git LFS pointer</source>
        <translation>Git LFS 指针</translation>
    </message>
    <message>
        <source>Git mirrors</source>
        <translation>Git 镜像</translation>
    </message>
    <message>
        <source>Give --%1 only once.</source>
        <translation>--%1 只能指定一次。</translation>
    </message>
    <message>
        <source>Give a folder for the environment.</source>
        <translation>请指定环境所在的文件夹。</translation>
    </message>
    <message>
        <source>Give either --apply or --undo.</source>
        <translation>--apply 和 --undo 只能选一个。</translation>
    </message>
    <message>
        <source>Give either --log or --stop.</source>
        <translation>--log 和 --stop 只能选一个。</translation>
    </message>
    <message>
        <source>Give either one file to check, or the addresses to build a cluster from.</source>
        <translation>请给出一个要检查的文件，或给出用于生成集群的地址，二者只能选一。</translation>
    </message>
    <message>
        <source>Give one folder of code.</source>
        <translation>请指定一个代码文件夹。</translation>
    </message>
    <message>
        <source>Give one folder of data.</source>
        <translation>请给出一个数据文件夹。</translation>
    </message>
    <message>
        <source>Give one project: a folder, an archive, a git address or a dependency file.</source>
        <translation>请提供一个项目：文件夹、压缩包、git 地址或依赖文件。</translation>
    </message>
    <message>
        <source>Give the address of at least one node, as host:port.</source>
        <translation>请至少给出一个节点的地址，格式为“主机:端口”。</translation>
    </message>
    <message>
        <source>Give the command after &quot;--&quot;, as in: repro-wizard run --name NAME -- python train.py</source>
        <translation>请把命令写在“--”之后，例如：repro-wizard run --name NAME -- python train.py</translation>
    </message>
    <message>
        <source>Give the folder of one conda environment or venv that Repro Wizard did not make.</source>
        <translation>请给出一个不是复现向导创建的 conda 环境或 venv 的文件夹。</translation>
    </message>
    <message>
        <source>Go without the proxy this time?</source>
        <translation>这次不使用代理吗？</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>HF-Mirror (third party)</source>
        <translation>HF-Mirror（第三方）</translation>
    </message>
    <message>
        <source>Half removed</source>
        <translation>删除到一半</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>无害</translation>
    </message>
    <message>
        <source>Harmless: %1</source>
        <translation>可以忽略：%1</translation>
    </message>
    <message>
        <source>Has a ready-made wheel for Ubuntu 18.04.</source>
        <translation>在 Ubuntu 18.04 上有现成的 wheel 包。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>How sure an option is. Tested: this project&apos;s own checks have run it. Reported: public sources say that it works. Inferred: it follows from general rules only.</source>
        <translation>表示方案有多可靠。已实测：本项目自己的检查跑通过。有资料佐证：公开资料说它可行。推断：只是根据一般规律得出的。</translation>
    </message>
    <message>
        <source>Huawei Cloud</source>
        <translation>华为云</translation>
    </message>
    <message>
        <source>Hugging Face models</source>
        <translation>Hugging Face 模型</translation>
    </message>
    <message>
        <source>I already have an error…</source>
        <translation>我已经遇到报错…</translation>
    </message>
    <message>
        <source>I have the data…</source>
        <translation>我已有数据…</translation>
    </message>
    <message>
        <source>If it is UTF-16 without a byte order mark, save it as UTF-8.</source>
        <translation>如果它是不带字节顺序标记（BOM）的 UTF-16，请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>If it is not part of the project, the package may be called %1. That name is a guess: check it in the project&apos;s README before you install it.</source>
        <translation>如果它不是项目自己的模块，对应的依赖包可能叫 %1。这个名字只是猜测，安装前请先在项目的 README 中核对。</translation>
    </message>
    <message>
        <source>If no browser opens, paste this into one</source>
        <translation>如果浏览器没有自动打开，请把这个地址粘贴到浏览器里</translation>
    </message>
    <message>
        <source>If no window opens, paste this into a terminal</source>
        <translation>如果没有弹出窗口，请把这条命令粘贴到终端</translation>
    </message>
    <message>
        <source>If that fails</source>
        <translation>失败时改用</translation>
    </message>
    <message>
        <source>If that fails too</source>
        <translation>再失败时改用</translation>
    </message>
    <message>
        <source>If that is not enough, get a temporary Python</source>
        <translation>如果这样还定不下来，就装一个临时的 Python</translation>
    </message>
    <message>
        <source>If the server has no internet, let it download through this computer: tick that box when you connect, or add --lend-network. Or install a pack.</source>
        <translation>如果服务器不能上网，可以借本机的网络下载：连接时勾选该项，或加上 --lend-network。也可以改用离线包安装。</translation>
    </message>
    <message>
        <source>If this computer has an NVIDIA GPU, install its driver in Windows, never inside WSL, then run &quot;wsl --shutdown&quot; in PowerShell.</source>
        <translation>如果这台电脑有 NVIDIA 显卡，请在 Windows 里安装驱动（不要装在 WSL 里），然后在 PowerShell 中运行“wsl --shutdown”。</translation>
    </message>
    <message>
        <source>If this container gets a GPU later, plan for that card now: pick it under &quot;Plan for&quot;, or add --card NAME.</source>
        <translation>如果这个容器以后会有 GPU（如现在是无卡模式），现在就可以按那张卡来配：在“目标机器”里选择显卡，或加上 --card 型号。</translation>
    </message>
    <message>
        <source>If you have chosen another interpreter there before, pick this one with &quot;Python: Select Interpreter&quot;.</source>
        <translation>如果你之前在那里选过别的解释器，请用“Python: Select Interpreter”改选这一个。</translation>
    </message>
    <message>
        <source>If you have the data already, add --data FOLDER.</source>
        <translation>如果你已经有数据，请加上 --data FOLDER。</translation>
    </message>
    <message>
        <source>If your own training still fails, look at its TF_CONFIG, the network between its machines, or its code.</source>
        <translation>如果你自己的训练仍然失败，请检查它的 TF_CONFIG、机器之间的网络或代码本身。</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>导入模块</translation>
    </message>
    <message>
        <source>In PyCharm, choose Add Interpreter, On WSL, then a system interpreter, and paste this path.</source>
        <translation>在 PyCharm 中依次选择“添加解释器”“WSL”“系统解释器”，再粘贴这个路径。</translation>
    </message>
    <message>
        <source>In PyCharm, choose Add Interpreter, then an existing or system interpreter, and paste this path.</source>
        <translation>在 PyCharm 中选择“添加解释器”，再选现有解释器或系统解释器，然后粘贴这个路径。</translation>
    </message>
    <message>
        <source>In Python 2, &quot;/&quot; rounded down when both sides were whole numbers.</source>
        <translation>在 Python 2 中，两边都是整数时“/”会向下取整。</translation>
    </message>
    <message>
        <source>In Python 2, a file in a package could import the file beside it by its bare name.</source>
        <translation>在 Python 2 中，包里的文件可以直接按名字导入同目录下的文件。</translation>
    </message>
    <message>
        <source>In Python 2, round() took halves away from zero.</source>
        <translation>在 Python 2 中，round() 遇到 .5 时向远离零的方向取整。</translation>
    </message>
    <message>
        <source>In TensorFlow 1.14, this strategy does not work with Estimator.</source>
        <translation>在 TensorFlow 1.14 中，这个策略不能与 Estimator 一起使用。</translation>
    </message>
    <message>
        <source>In WSL 2, localhost is Linux, not Windows. For a proxy that runs on Windows, set networkingMode=mirrored in .wslconfig, or let the proxy accept LAN connections and use the address that &quot;ip route show default&quot; prints.</source>
        <translation>在 WSL 2 中，localhost 指的是 Linux 而不是 Windows。若代理运行在 Windows 上，请在 .wslconfig 中设置 networkingMode=mirrored；或让代理允许局域网连接，并改用“ip route show default”显示的地址。</translation>
    </message>
    <message>
        <source>In the background, download wheels ahead of time: these, then the lock&apos;s</source>
        <translation>在后台提前下载 wheel 包：先下这些，再下锁定清单里的</translation>
    </message>
    <message>
        <source>In this build, matrix products and convolutions fail on this generation of cards.</source>
        <translation>这个构建版本在这一代显卡上做矩阵乘法和卷积会报错。</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Install %1 first, then install the package with --no-build-isolation.</source>
        <translation>请先安装 %1，再加上 --no-build-isolation 安装这个依赖包。</translation>
    </message>
    <message>
        <source>Install %1, which runs its build code</source>
        <translation>安装 %1（会运行它的构建脚本）</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s C++ Build Tools, or take a ready-made build of the package from conda-forge.</source>
        <translation>请安装 Microsoft C++ 生成工具，或改用 conda-forge 上现成的构建。</translation>
    </message>
    <message>
        <source>Install Python</source>
        <translation>安装 Python</translation>
    </message>
    <message>
        <source>Install Python and CUDA</source>
        <translation>安装 Python 和 CUDA</translation>
    </message>
    <message>
        <source>Install a CUDA build of %1; repro-wizard plan names one for your GPU. Without an NVIDIA GPU, make the code use the CPU.</source>
        <translation>请安装 %1 的 CUDA 版本，repro-wizard plan 会给出适合你显卡的版本。如果没有 NVIDIA 显卡，请让代码改用 CPU。</translation>
    </message>
    <message>
        <source>Install a current Miniforge, since updating this conda can fail in the same way. Repro Wizard brings its own installer.</source>
        <translation>请安装新版 Miniforge，因为直接升级这个 conda 可能遇到同样的错误。复现向导自带安装工具。</translation>
    </message>
    <message>
        <source>Install a version that fits: pip install &quot;%1&quot;</source>
        <translation>请安装合适的版本：pip install &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Install again to restore them.</source>
        <translation>重新安装即可恢复。</translation>
    </message>
    <message>
        <source>Install an older MKL: conda install &quot;mkl&lt;2024.1&quot;</source>
        <translation>请安装较旧的 MKL：conda install &quot;mkl&lt;2024.1&quot;</translation>
    </message>
    <message>
        <source>Install an older compiler and activate the environment again: conda install -c conda-forge %1</source>
        <translation>请安装较旧的编译器，然后重新激活环境：conda install -c conda-forge %1</translation>
    </message>
    <message>
        <source>Install an older compiler, and point CC and CXX at it.</source>
        <translation>请安装较旧的编译器，并让 CC 和 CXX 指向它。</translation>
    </message>
    <message>
        <source>Install and train</source>
        <translation>安装并开始训练</translation>
    </message>
    <message>
        <source>Install build tools</source>
        <translation>安装编译工具</translation>
    </message>
    <message>
        <source>Install exactly the CUDA and cuDNN versions of this release and put their bin folders on PATH. Also install the Microsoft Visual C++ Redistributable.</source>
        <translation>请安装与该版本严格对应的 CUDA 和 cuDNN，并把它们的 bin 目录加入 PATH。同时安装 Microsoft Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>Install from source</source>
        <translation>从源码安装</translation>
    </message>
    <message>
        <source>Install it into the environment: conda install -c conda-forge %1</source>
        <translation>请把它装进环境：conda install -c conda-forge %1</translation>
    </message>
    <message>
        <source>Install it: pip install &quot;tensorboard&gt;=1.15&quot;</source>
        <translation>请安装：pip install &quot;tensorboard&gt;=1.15&quot;</translation>
    </message>
    <message>
        <source>Install it: pip install %1</source>
        <translation>请安装它：pip install %1</translation>
    </message>
    <message>
        <source>Install it?</source>
        <translation>要安装吗？</translation>
    </message>
    <message>
        <source>Install nvidia-cuda-nvcc-cu11, and set XLA_FLAGS=--xla_gpu_cuda_data_dir= to its folder nvidia/cuda_nvcc.</source>
        <translation>安装 nvidia-cuda-nvcc-cu11，并把 XLA_FLAGS=--xla_gpu_cuda_data_dir= 指向它的 nvidia/cuda_nvcc 目录。</translation>
    </message>
    <message>
        <source>Install one: conda install -c conda-forge cxx-compiler, or sudo apt install build-essential.</source>
        <translation>请安装编译器：conda install -c conda-forge cxx-compiler，或 sudo apt install build-essential。</translation>
    </message>
    <message>
        <source>Install pip packages</source>
        <translation>安装 pip 包</translation>
    </message>
    <message>
        <source>Install tensorflow instead, or name an old version, such as tensorflow-gpu==1.15.5.</source>
        <translation>请改装 tensorflow，或指定一个旧版本，例如 tensorflow-gpu==1.15.5。</translation>
    </message>
    <message>
        <source>Install the CUDA and cuDNN versions that the framework was built for, and put their lib folder on LD_LIBRARY_PATH before Python starts. repro-wizard plan names the versions.</source>
        <translation>请安装框架编译时对应版本的 CUDA 和 cuDNN，并在启动 Python 之前把它们的 lib 目录加入 LD_LIBRARY_PATH。repro-wizard plan 会给出具体版本。</translation>
    </message>
    <message>
        <source>Install the CUDA toolkit of PyTorch&apos;s version, and point CUDA_HOME at it.</source>
        <translation>请安装与 PyTorch 对应版本的 CUDA 工具包，并让 CUDA_HOME 指向它。</translation>
    </message>
    <message>
        <source>Install the CUDA toolkit of the framework&apos;s CUDA version, and point CUDA_HOME at it.</source>
        <translation>请安装与框架的 CUDA 版本一致的 CUDA 工具包，并让 CUDA_HOME 指向它。</translation>
    </message>
    <message>
        <source>Install the GPU build with the CUDA and cuDNN versions that it needs. repro-wizard plan names them.</source>
        <translation>请安装显卡版本，以及它所需的 CUDA 和 cuDNN。repro-wizard plan 会给出具体版本。</translation>
    </message>
    <message>
        <source>Install the Keras that belongs to your TensorFlow: the same version number from 2.4 to 2.15, and at most 2.3.1 before that.</source>
        <translation>请安装与你的 TensorFlow 配套的 Keras：2.4 到 2.15 用相同的版本号，更早的版本最高用 2.3.1。</translation>
    </message>
    <message>
        <source>Install the Microsoft Visual C++ Redistributable, activate the environment, and reinstall the package.</source>
        <translation>请安装 Microsoft Visual C++ 运行库，激活环境，然后重新安装该依赖包。</translation>
    </message>
    <message>
        <source>Install the NVIDIA driver. On Ubuntu: sudo ubuntu-drivers autoinstall</source>
        <translation>请安装 NVIDIA 驱动。Ubuntu 上可运行：sudo ubuntu-drivers autoinstall</translation>
    </message>
    <message>
        <source>Install the build for this system, with a 64-bit Python, or compile it here.</source>
        <translation>请使用 64 位 Python 并安装适用于本系统的版本，或在本机重新编译。</translation>
    </message>
    <message>
        <source>Install the build of %1 that was made for your PyTorch and CUDA versions, or compile it again.</source>
        <translation>请安装与你的 PyTorch 和 CUDA 版本对应的 %1，或重新编译它。</translation>
    </message>
    <message>
        <source>Install the conda packages in one go, so that none replaces another</source>
        <translation>一次性安装所有 conda 包，避免互相替换版本</translation>
    </message>
    <message>
        <source>Install the development package that has %1, then build again.</source>
        <translation>请安装包含 %1 的开发包，然后重新编译。</translation>
    </message>
    <message>
        <source>Install the library&apos;s development package, then build again.</source>
        <translation>请安装该库的开发包，然后重新编译。</translation>
    </message>
    <message>
        <source>Install the pip packages, checking each file&apos;s hash</source>
        <translation>安装 pip 包，并校验每个文件的哈希值</translation>
    </message>
    <message>
        <source>Install the system package that has %1, or add its folder to LD_LIBRARY_PATH.</source>
        <translation>请安装包含 %1 的系统软件包，或把它所在的目录加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>Install the version of %1 from the time when the code was written.</source>
        <translation>请安装与代码同时期的 %1 版本。</translation>
    </message>
    <message>
        <source>Install the version that the message asks for into the environment, and take other CUDA folders out of LD_LIBRARY_PATH.</source>
        <translation>请把报错所要求的版本装进环境，并从 LD_LIBRARY_PATH 中去掉其他 CUDA 目录。</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Installed by hand, and kept.</source>
        <translation>手动安装，已保留。</translation>
    </message>
    <message>
        <source>Installed by hand.</source>
        <translation>手动安装的。</translation>
    </message>
    <message>
        <source>Installed packages</source>
        <translation>已安装的依赖包</translation>
    </message>
    <message>
        <source>Installed. It runs on the CPU.</source>
        <translation>安装完成，使用 CPU 运行。</translation>
    </message>
    <message>
        <source>Installing downloads these packages and runs code from them.</source>
        <translation>安装时会下载这些包，并运行其中的代码。</translation>
    </message>
    <message>
        <source>Installing runs code from these packages. Install at %1?</source>
        <translation>安装时会运行这些包里的代码。要安装到 %1 吗？</translation>
    </message>
    <message>
        <source>Installing the Jupyter kernel…</source>
        <translation>正在安装 Jupyter 内核…</translation>
    </message>
    <message>
        <source>It aborted: a native library met an error that it could not handle. The last lines of the log say which.</source>
        <translation>进程异常终止：某个底层库遇到了无法处理的错误，详见日志最后几行。</translation>
    </message>
    <message>
        <source>It answers with HTTP status %1.</source>
        <translation>它返回了 HTTP 状态码 %1。</translation>
    </message>
    <message>
        <source>It can be on another disk. The download cache goes with it, so clear the old cache first.</source>
        <translation>可以放在另一块磁盘上。下载缓存会跟着换位置，所以请先清空旧缓存。</translation>
    </message>
    <message>
        <source>It cannot be measured through this kind of proxy.</source>
        <translation>无法通过这种代理测速。</translation>
    </message>
    <message>
        <source>It cannot be reached (%1).</source>
        <translation>无法连接（%1）。</translation>
    </message>
    <message>
        <source>It cannot be reached through this kind of proxy.</source>
        <translation>通过这种代理无法访问。</translation>
    </message>
    <message>
        <source>It cannot be reached, or refused a file.</source>
        <translation>无法连接，或它拒绝提供某个文件。</translation>
    </message>
    <message>
        <source>It comes from %1, which cannot be reached from here.</source>
        <translation>它来自 %1，这里访问不到。</translation>
    </message>
    <message>
        <source>It crashed on an illegal instruction: this build needs a CPU feature, such as AVX, that this machine lacks.</source>
        <translation>进程因非法指令崩溃：该版本需要 AVX 等 CPU 指令集，而这台机器不支持。</translation>
    </message>
    <message>
        <source>It crashed with a segmentation fault. Two native libraries probably do not fit together; the log shows where Python was.</source>
        <translation>进程因段错误崩溃。多半是两个底层库不兼容，日志里能看到 Python 当时执行到哪里。</translation>
    </message>
    <message>
        <source>It cut a file short.</source>
        <translation>文件传到一半就中断了。</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>响应超时。</translation>
    </message>
    <message>
        <source>It did not fail in %1 seconds, but took too few steps to tell. It may need longer to load its data.</source>
        <translation>%1 秒内没有报错，但训练步数太少，还无法判断。加载数据可能需要更长时间。</translation>
    </message>
    <message>
        <source>It did not finish within its time limit and was stopped.</source>
        <translation>超过时限仍未结束，已被终止。</translation>
    </message>
    <message>
        <source>It differs from the original in: %1.</source>
        <translation>与原环境的区别：%1。</translation>
    </message>
    <message>
        <source>It ended without an error, and without training or computing anything that the wizard could see. Check the command&apos;s arguments.</source>
        <translation>程序没有报错就结束了，但向导没有看到任何训练或计算。请检查命令的参数。</translation>
    </message>
    <message>
        <source>It exited with status %1.</source>
        <translation>退出码为 %1。</translation>
    </message>
    <message>
        <source>It failed, and the wizard has no further fix that it can make by itself.</source>
        <translation>运行失败，向导已经没有可以自动尝试的修复了。</translation>
    </message>
    <message>
        <source>It follows from general rules, but no source confirms it.</source>
        <translation>根据一般规律推断，没有资料证实。</translation>
    </message>
    <message>
        <source>It goes into %1.</source>
        <translation>将安装到 %1。</translation>
    </message>
    <message>
        <source>It goes on if you close the window.</source>
        <translation>关闭窗口后仍会继续运行。</translation>
    </message>
    <message>
        <source>It goes to ssh, and is not saved.</source>
        <translation>它只交给 ssh，不会被保存。</translation>
    </message>
    <message>
        <source>It has curly quotes, full-width punctuation or special spaces, as a Chinese keyboard or a web page gives. JSON takes only the plain English ones.</source>
        <translation>其中有中文引号、全角标点或特殊空格，多半来自中文输入法或网页。JSON 只接受英文半角符号。</translation>
    </message>
    <message>
        <source>It has more than %1 files.</source>
        <translation>其中的文件超过 %1 个。</translation>
    </message>
    <message>
        <source>It has no ready-made build, and would not compile.</source>
        <translation>它没有预编译包，编译也失败了。</translation>
    </message>
    <message>
        <source>It has ready-made builds of the packages that the code needs.</source>
        <translation>代码需要的包在这个版本上都有预编译包。</translation>
    </message>
    <message>
        <source>It hides the driver that Windows supplies. Remove the nvidia-driver-*, nvidia-utils-*, libnvidia-compute-* and cuda-drivers packages with apt, then run &quot;wsl --shutdown&quot; in PowerShell.</source>
        <translation>它会覆盖 Windows 提供的驱动。请用 apt 卸载 nvidia-driver-*、nvidia-utils-*、libnvidia-compute-* 和 cuda-drivers，然后在 PowerShell 中运行“wsl --shutdown”。</translation>
    </message>
    <message>
        <source>It holds no records, and TensorFlow skips it without a word. Unless that is intended, download or generate it again.</source>
        <translation>文件里没有记录，TensorFlow 会直接跳过且不作提示。如果不是有意为之，请重新下载或生成。</translation>
    </message>
    <message>
        <source>It holds several projects that need different environments. Only %1 is read. For another, give its folder: %2</source>
        <translation>这里有多个项目，各自需要不同的环境，现在只读取了 %1。要用别的项目，请给出它的文件夹：%2</translation>
    </message>
    <message>
        <source>It holds several projects, which are read as one. For one alone, give its folder: %1</source>
        <translation>这里有多个项目，现在合在一起读取。只想用其中一个，请给出它的文件夹：%1</translation>
    </message>
    <message>
        <source>It is cut short. Download it again.</source>
        <translation>文件不完整。请重新下载。</translation>
    </message>
    <message>
        <source>It is damaged, cut short or locked with a password (%1). Download it again.</source>
        <translation>压缩包已损坏、不完整或有密码（%1）。请重新下载。</translation>
    </message>
    <message>
        <source>It is installed already, as &quot;%1&quot;.</source>
        <translation>已经安装过了，环境名是“%1”。</translation>
    </message>
    <message>
        <source>It is installed in %1.</source>
        <translation>%1 里安装的就是它。</translation>
    </message>
    <message>
        <source>It is larger than %1.</source>
        <translation>大小超过了 %1。</translation>
    </message>
    <message>
        <source>It is left out; repair without --yes to confirm it.</source>
        <translation>暂不安装；如需确认，请去掉 --yes 再修复一次。</translation>
    </message>
    <message>
        <source>It is named like a TFRecord file but does not start with a record. If it is an archive, unpack it; otherwise download or generate it again.</source>
        <translation>文件名像 TFRecord，但开头不是一条记录。如果是压缩包，请先解压；否则请重新下载或生成。</translation>
    </message>
    <message>
        <source>It is not known whether %1 runs on the %2.</source>
        <translation>无法确定 %1 能否在 %2 上运行。</translation>
    </message>
    <message>
        <source>It is not on the package index. Install it from %1</source>
        <translation>软件源上没有它。请从 %1 安装。</translation>
    </message>
    <message>
        <source>It is on the server already: use it there</source>
        <translation>代码已经在服务器上，直接用那一份</translation>
    </message>
    <message>
        <source>It is packed in a way that the wizard cannot read (%1). Unpack it yourself, and give the folder.</source>
        <translation>向导读不了它的压缩方式（%1）。请自己解压，再给出文件夹。</translation>
    </message>
    <message>
        <source>It is part of the project. In the project&apos;s folder, run: pip install %1</source>
        <translation>它是项目的一部分。请在项目文件夹里运行：pip install %1</translation>
    </message>
    <message>
        <source>It is part of the project. In the project&apos;s folder, run: pip install --no-deps --no-build-isolation -e %1</source>
        <translation>它是项目自身的一部分。请在项目文件夹里运行：pip install --no-deps --no-build-isolation -e %1</translation>
    </message>
    <message>
        <source>It lacks a package.</source>
        <translation>它缺少某个依赖包。</translation>
    </message>
    <message>
        <source>It looked for %1</source>
        <translation>代码要找的是 %1</translation>
    </message>
    <message>
        <source>It may seem to start, then fail in cuBLAS or give wrong numbers.</source>
        <translation>程序看似能启动，随后会在 cuBLAS 里报错，或者算出错误的结果。</translation>
    </message>
    <message>
        <source>It needs a &quot;cluster&quot; entry that lists each role&apos;s addresses, as in {&quot;cluster&quot;: {&quot;chief&quot;: [&quot;10.0.0.1:2222&quot;]}, &quot;task&quot;: …}.</source>
        <translation>需要一个“cluster”项来列出各角色的地址，例如 {&quot;cluster&quot;: {&quot;chief&quot;: [&quot;10.0.0.1:2222&quot;]}, &quot;task&quot;: …}。</translation>
    </message>
    <message>
        <source>It needs a &quot;task&quot; entry that says which node this is, as in &quot;task&quot;: {&quot;type&quot;: &quot;worker&quot;, &quot;index&quot;: 0}.</source>
        <translation>需要一个“task”项来说明这是哪个节点，例如 &quot;task&quot;: {&quot;type&quot;: &quot;worker&quot;, &quot;index&quot;: 0}。</translation>
    </message>
    <message>
        <source>It ran to its end, on the CPU.</source>
        <translation>已在 CPU 上完整跑完。</translation>
    </message>
    <message>
        <source>It ran to its end, on the GPU.</source>
        <translation>已在 GPU 上完整跑完。</translation>
    </message>
    <message>
        <source>It ran to its end.</source>
        <translation>已完整跑完。</translation>
    </message>
    <message>
        <source>It ran, but did not print &quot;%1&quot;.</source>
        <translation>命令已运行，但没有输出“%1”。</translation>
    </message>
    <message>
        <source>It runs in %1</source>
        <translation>工作目录：%1</translation>
    </message>
    <message>
        <source>It sent a file that does not match the expected hash, so the file was not installed.</source>
        <translation>它发来的文件与预期的哈希值不符，因此没有安装该文件。</translation>
    </message>
    <message>
        <source>It stopped sending.</source>
        <translation>传输停滞了。</translation>
    </message>
    <message>
        <source>It takes the connection, but then says nothing.</source>
        <translation>它接受了连接，但没有任何回应。</translation>
    </message>
    <message>
        <source>It trains, on the CPU.</source>
        <translation>训练跑起来了，用的是 CPU。</translation>
    </message>
    <message>
        <source>It trains, on the GPU.</source>
        <translation>训练跑起来了，用的是 GPU。</translation>
    </message>
    <message>
        <source>It trains. The trial could not tell on which device.</source>
        <translation>训练跑起来了，但无法确定用的是 CPU 还是 GPU。</translation>
    </message>
    <message>
        <source>It tried to download from %1, which a trial does only if you allow it.</source>
        <translation>代码想从 %1 下载文件，试跑时需要你同意才会下载。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1. Unpack it yourself, and give the folder.</source>
        <translation>解压后超过 %1。请自行解压后提供文件夹。</translation>
    </message>
    <message>
        <source>It uses %1, which was removed soon after this day.</source>
        <translation>代码用到了 %1，它在这一天之后不久就被移除了。</translation>
    </message>
    <message>
        <source>It uses this machine&apos;s own CUDA in %1, which an export cannot carry along.</source>
        <translation>使用本机 %1 中的 CUDA，导出的文件无法包含它。</translation>
    </message>
    <message>
        <source>It was deleted or moved, or its disk is not mounted. Removing only takes it off the list.</source>
        <translation>它已被删除或移走，也可能是所在磁盘没有挂载。删除只会把它从列表中去掉。</translation>
    </message>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>进程被信号 %1 终止。</translation>
    </message>
    <message>
        <source>It was killed, most likely because memory ran out. Close other programs, or give WSL more memory in .wslconfig.</source>
        <translation>进程被强制结束，多半是内存不足。请关闭其他程序，或在 .wslconfig 里给 WSL 分配更多内存。</translation>
    </message>
    <message>
        <source>It was made at %1, and works only there. Move it back, or delete this folder yourself: Repro Wizard removes only what it made.</source>
        <translation>它是在 %1 创建的，只能在那里使用。请把它移回去，或自己删掉这个文件夹：复现向导只删除自己创建的东西。</translation>
    </message>
    <message>
        <source>It was not installed where the pack was made.</source>
        <translation>制作离线包的环境里没有装上它。</translation>
    </message>
    <message>
        <source>It was not installed, because it sets variables that a shell or Python would run as code: %1.</source>
        <translation>没有安装，因为它设置的这些变量会被 shell 或 Python 当作代码执行：%1。</translation>
    </message>
    <message>
        <source>It was not sent. The window asks again after a trial that lacks data. On the command line, --send-data sends it.</source>
        <translation>这些数据没有上传。试跑时如果缺数据，窗口会再问你一次；命令行下请加上 --send-data。</translation>
    </message>
    <message>
        <source>It was started with: %1</source>
        <translation>运行的命令：%1</translation>
    </message>
    <message>
        <source>It would run the project&apos;s code, and you have not agreed to that.</source>
        <translation>这一步会运行项目的代码，而你没有同意。</translation>
    </message>
    <message>
        <source>Its CUDA %1 build has code for compute capability %2, and driver %3 is new enough.</source>
        <translation>它的 CUDA %1 版本支持算力 %2，驱动 %3 也满足要求。</translation>
    </message>
    <message>
        <source>Its GPU build is on the page of old releases that JAX&apos;s installation guide names.</source>
        <translation>它的 GPU 版在 JAX 安装指南给出的旧版本页面上。</translation>
    </message>
    <message>
        <source>Its Jupyter kernel goes too.</source>
        <translation>它的 Jupyter 内核也会一并删除。</translation>
    </message>
    <message>
        <source>Its address cannot be used: %1</source>
        <translation>它的地址无法使用：%1</translation>
    </message>
    <message>
        <source>Its address is not of the form http://HOST:PORT.</source>
        <translation>它的地址不是“http://主机:端口”的形式。</translation>
    </message>
    <message>
        <source>Its certificate is not trusted. Check the computer&apos;s clock, and log in to the campus network if it asks for that. If the network inspects traffic, get its certificate from its administrators and add it to the system&apos;s. Certificate checks stay on.</source>
        <translation>它的证书不受信任。请检查电脑的时间；如果校园网需要认证，请先登录。若所在网络会检查流量，请向管理员索取证书并加入系统证书。证书校验不会被关闭。</translation>
    </message>
    <message>
        <source>Its compute capability is not known, so no verdict on it can be sure.</source>
        <translation>不知道它的算力，因此无法给出确定的结论。</translation>
    </message>
    <message>
        <source>Its double quotes are missing; a shell has probably removed them. Put single quotes around the whole value: TF_CONFIG=&apos;{…}&apos;.</source>
        <translation>双引号不见了，多半是被 shell 去掉了。请用单引号把整个值括起来：TF_CONFIG=&apos;{…}&apos;。</translation>
    </message>
    <message>
        <source>Its earlier contents are in %1.</source>
        <translation>它原来的内容保存在 %1。</translation>
    </message>
    <message>
        <source>Its entry %1 points outside the archive&apos;s own folder.</source>
        <translation>其中的 %1 指向压缩包目录之外。</translation>
    </message>
    <message>
        <source>Its folders are nested more than %1 deep.</source>
        <translation>其中的文件夹嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>Its install failed; the log says why.</source>
        <translation>安装失败，原因见日志。</translation>
    </message>
    <message>
        <source>Its makers publish more builds than the catalog knows.</source>
        <translation>官方发布的构建版本比版本目录里收录的多。</translation>
    </message>
    <message>
        <source>Its output showed a loss %1 times.</source>
        <translation>输出里出现了 %1 次损失值。</translation>
    </message>
    <message>
        <source>Its record cannot be read, and it is not on your list, so it may be somebody else&apos;s. If it is yours, delete the folder yourself.</source>
        <translation>它的记录无法读取，也不在你的列表里，可能是别人的。如果是你的，请自己删除这个文件夹。</translation>
    </message>
    <message>
        <source>Its record cannot be read. Remove it, then install it again.</source>
        <translation>它的记录无法读取。请删除后重新安装。</translation>
    </message>
    <message>
        <source>Its removal was interrupted. Remove it again to finish.</source>
        <translation>上次删除被中断了。再删除一次即可。</translation>
    </message>
    <message>
        <source>JAX has dropped jax.ops.index_update() and index_add().</source>
        <translation>JAX 已移除 jax.ops.index_update() 和 index_add()。</translation>
    </message>
    <message>
        <source>JAX has moved these functions to other modules.</source>
        <translation>JAX 已把这些函数移到其他模块。</translation>
    </message>
    <message>
        <source>JAX now draws other random numbers from the same key. The earlier ones are switched back on.</source>
        <translation>新版 JAX 用相同的 key 会生成不同的随机数，这里恢复为原来的算法。</translation>
    </message>
    <message>
        <source>JSON allows no comments, and no comma before a closing bracket. Remove them.</source>
        <translation>JSON 不允许注释，也不允许在右括号前加逗号。请删掉它们。</translation>
    </message>
    <message>
        <source>JSON needs double quotes, and this has single ones. In Python, write the value with json.dumps().</source>
        <translation>JSON 必须用双引号，这里用的是单引号。在 Python 中请用 json.dumps() 生成这个值。</translation>
    </message>
    <message>
        <source>Job %1 ended before its work was done.</source>
        <translation>作业 %1 还没完成就结束了。</translation>
    </message>
    <message>
        <source>Job %1 is waiting (%2)</source>
        <translation>作业 %1 排队中（%2）</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作业 %1：%2</translation>
    </message>
    <message>
        <source>Jupyter</source>
        <translation>Jupyter</translation>
    </message>
    <message>
        <source>Jupyter did not start. What it printed is in %1.</source>
        <translation>Jupyter 没能启动。它的输出在 %1。</translation>
    </message>
    <message>
        <source>Jupyter is running, with the kernel &quot;%1&quot;. It goes on until you shut it down in the browser.</source>
        <translation>Jupyter 已启动，内核是“%1”。在浏览器里关闭它之前，它会一直运行。</translation>
    </message>
    <message>
        <source>Jupyter no longer lists &quot;%1&quot;.</source>
        <translation>已从 Jupyter 中移除“%1”。</translation>
    </message>
    <message>
        <source>Jupyter now lists the kernel &quot;%1&quot;.</source>
        <translation>Jupyter 中已有内核“%1”。</translation>
    </message>
    <message>
        <source>Just a framework and a version</source>
        <translation>只指定框架和版本</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>不停止</translation>
    </message>
    <message>
        <source>Keep out the later releases that would break it</source>
        <translation>排除那些会弄坏环境的新版本</translation>
    </message>
    <message>
        <source>Keep these changes</source>
        <translation>保留这些改动</translation>
    </message>
    <message>
        <source>Keep what was changed by hand.</source>
        <translation>保留手动做的改动。</translation>
    </message>
    <message>
        <source>Kept as it was by the environment, without a change to your code</source>
        <translation>由环境保持旧版行为，不改动你的代码</translation>
    </message>
    <message>
        <source>Keras has dropped predict_classes() and predict_proba().</source>
        <translation>Keras 已移除 predict_classes() 和 predict_proba()。</translation>
    </message>
    <message>
        <source>Keras has merged modules such as keras.layers.core and keras.utils.np_utils into others.</source>
        <translation>Keras 已把 keras.layers.core、keras.utils.np_utils 等模块并入其他模块。</translation>
    </message>
    <message>
        <source>Keras no longer takes its first arguments such as border_mode, and reads Conv2D(32, 3, 3) as a stride of 3.</source>
        <translation>Keras 不再接受 border_mode 等早期参数，还会把 Conv2D(32, 3, 3) 理解为步长为 3。</translation>
    </message>
    <message>
        <source>Keras&apos;s GRU applied its reset gate before the product, and now applies it after.</source>
        <translation>Keras 的 GRU 以前在矩阵乘法之前应用重置门，现在改为之后。</translation>
    </message>
    <message>
        <source>Keras&apos;s LSTM and GRU used hard_sigmoid for their gates, and now use sigmoid.</source>
        <translation>Keras 的 LSTM 和 GRU 的门以前用 hard_sigmoid，现在用 sigmoid。</translation>
    </message>
    <message>
        <source>Keras&apos;s new optimizers ignore lr= and refuse decay=. The earlier ones take their place.</source>
        <translation>Keras 的新优化器会忽略 lr=，也不接受 decay=，所以换回旧版优化器。</translation>
    </message>
    <message>
        <source>Keras&apos;s progress bar no longer moves when code calls its on_batch_end().</source>
        <translation>代码调用 on_batch_end() 时，Keras 的进度条不再更新。</translation>
    </message>
    <message>
        <source>Last check, %1: %2</source>
        <translation>上次检查（%1）：%2</translation>
    </message>
    <message>
        <source>Later releases have %1.</source>
        <translation>之后的版本里叫 %1。</translation>
    </message>
    <message>
        <source>Later releases hold 100 MB of descriptions of Google&apos;s services.</source>
        <translation>更新的版本带有 100 MB 的 Google 服务描述文件。</translation>
    </message>
    <message>
        <source>Later releases need another protobuf or TensorFlow 2.</source>
        <translation>更新的版本需要其他版本的 protobuf 或 TensorFlow 2。</translation>
    </message>
    <message>
        <source>Later releases need another tensorflow-probability than Tensor2Tensor does.</source>
        <translation>更新的版本所需的 tensorflow-probability 与 Tensor2Tensor 冲突。</translation>
    </message>
    <message>
        <source>Later releases pull in TensorFlow 2 and JAX, and pip searches for hours.</source>
        <translation>更新的版本会连带安装 TensorFlow 2 和 JAX，pip 会卡上几个小时。</translation>
    </message>
    <message>
        <source>Left out unless you tick them</source>
        <translation>以下依赖勾选后才会安装</translation>
    </message>
    <message>
        <source>Left out, because their names are only guesses: %1. Confirm those that you know to be right.</source>
        <translation>以下包名只是猜测，暂不安装：%1。确定没错的，请手动确认。</translation>
    </message>
    <message>
        <source>Left out; add one with --require NAME:</source>
        <translation>未包含；可用 --require 包名 添加：</translation>
    </message>
    <message>
        <source>Let it download</source>
        <translation>允许下载</translation>
    </message>
    <message>
        <source>Let the wizard install %1, so that the rest keeps working: %2</source>
        <translation>让向导来安装 %1，以免弄坏别的包：%2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Lists of unequal lengths became an array of objects. Newer NumPy refuses them.</source>
        <translation>长度不一的列表以前会变成对象数组，新版 NumPy 会直接报错。</translation>
    </message>
    <message>
        <source>Load a profile…</source>
        <translation>载入配置…</translation>
    </message>
    <message>
        <source>Load a recipe file…</source>
        <translation>载入配方文件…</translation>
    </message>
    <message>
        <source>Load conda with: source CONDA_FOLDER/etc/profile.d/conda.sh. Then check the names with conda env list.</source>
        <translation>请先加载 conda：source CONDA目录/etc/profile.d/conda.sh，再用 conda env list 核对环境名。</translation>
    </message>
    <message>
        <source>Load it with encoding=&quot;latin1&quot;, or use Python 2.</source>
        <translation>请在加载时加上 encoding=&quot;latin1&quot;，或改用 Python 2。</translation>
    </message>
    <message>
        <source>Lock file</source>
        <translation>锁定文件</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Look for a newer address in the project&apos;s issues, or download the file in a browser and put it where the code expects it.</source>
        <translation>请到项目的 issue 中查找新地址，或用浏览器下载该文件并放到代码要求的位置。</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>位置：</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation>正在检测这台机器…</translation>
    </message>
    <message>
        <source>Looking through the releases of %1</source>
        <translation>正在查找 %1 的各个版本</translation>
    </message>
    <message>
        <source>Loosen or remove one of the pins that the message names, keeping the framework&apos;s.</source>
        <translation>请放宽或去掉报错中提到的某个版本限制，保留框架本身的版本。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Machine profile</source>
        <translation>机器配置文件</translation>
    </message>
    <message>
        <source>Make a new environment and name all the packages in one command, with fewer pins.</source>
        <translation>请新建一个环境，在一条命令中列出所有依赖包，并少固定一些版本。</translation>
    </message>
    <message>
        <source>Make a new environment with one of the Python versions that the message lists.</source>
        <translation>请用报错中列出的某个 Python 版本新建环境。</translation>
    </message>
    <message>
        <source>Make a working copy…</source>
        <translation>创建可用的副本…</translation>
    </message>
    <message>
        <source>Make the environment with Python %1.</source>
        <translation>请用 Python %1 创建环境。</translation>
    </message>
    <message>
        <source>Make the environment with a Python from the time of the code.</source>
        <translation>请用与代码同时期的 Python 创建环境。</translation>
    </message>
    <message>
        <source>Manage environments…</source>
        <translation>管理环境…</translation>
    </message>
    <message>
        <source>Many builds need AVX instructions. In a virtual machine, set the CPU type to &quot;host&quot;.</source>
        <translation>很多版本需要 AVX 指令集。如果是虚拟机，请把 CPU 类型设为“host”。</translation>
    </message>
    <message>
        <source>Mapping, Iterable and their relatives have moved to collections.abc.</source>
        <translation>Mapping、Iterable 等已移到 collections.abc。</translation>
    </message>
    <message>
        <source>Masks of bytes were allowed. Newer PyTorch takes only True and False.</source>
        <translation>以前可以用 uint8 作 mask，新版 PyTorch 只接受 bool。</translation>
    </message>
    <message>
        <source>Matplotlib took a LaTeX preamble as a list of lines, and now takes only one text.</source>
        <translation>Matplotlib 的 LaTeX 导言区以前可以写成列表，现在只接受一个字符串。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在统计大小…</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Memory ran out. Try again with fewer jobs.</source>
        <translation>内存不足。请减少并行任务数后重试。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像源</translation>
    </message>
    <message>
        <source>Missing package</source>
        <translation>缺少依赖包</translation>
    </message>
    <message>
        <source>Modules imported: %1.</source>
        <translation>已成功导入 %1 个模块。</translation>
    </message>
    <message>
        <source>Most code works, but Fourier transforms (torch.fft) can fail on this card, and CUDA extensions cannot be compiled for it directly.</source>
        <translation>大部分代码能跑，但傅里叶变换（torch.fft）在这块显卡上可能报错，也不能直接为它编译 CUDA 扩展。</translation>
    </message>
    <message>
        <source>Most code works, but operations that PyTorch compiles while running, such as some TorchScript, fail on this card.</source>
        <translation>大部分代码能跑，但 PyTorch 在运行时才编译的算子（如部分 TorchScript）在这块显卡上会报错。</translation>
    </message>
    <message>
        <source>Most old framework releases were built only for x86-64.</source>
        <translation>大多数老版本框架只提供 x86-64 版本。</translation>
    </message>
    <message>
        <source>Moved or copied</source>
        <translation>已被移动或复制</translation>
    </message>
    <message>
        <source>Moving on to the next (%1).</source>
        <translation>改用下一个（%1）。</translation>
    </message>
    <message>
        <source>NCCL, which connects the GPUs, is missing or could not connect them.</source>
        <translation>负责连接各显卡的 NCCL 不可用，或无法建立连接。</translation>
    </message>
    <message>
        <source>NVIDIA driver</source>
        <translation>NVIDIA 驱动</translation>
    </message>
    <message>
        <source>NVIDIA driver %1</source>
        <translation>NVIDIA 驱动 %1</translation>
    </message>
    <message>
        <source>NVIDIA supports WSL only on GTX 10 series and later cards.</source>
        <translation>NVIDIA 只在 GTX 10 系及更新的显卡上支持 WSL。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s library of neural network operations, such as convolutions. It runs on top of CUDA, and its version must fit both CUDA and the framework.</source>
        <translation>NVIDIA 的神经网络运算库，提供卷积等运算。它基于 CUDA 运行，版本必须同时与 CUDA 和框架匹配。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s software for computing on a GPU. Each framework release is built for one CUDA version, and an old CUDA does not know newer GPUs. The wizard puts the right one inside the environment.</source>
        <translation>NVIDIA 用于在显卡上做计算的软件。框架的每个版本都是针对某个 CUDA 版本编译的，而旧的 CUDA 不认识新显卡。向导会把合适的版本装进环境里。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>环境名</translation>
    </message>
    <message>
        <source>Name at least one package.</source>
        <translation>请至少给出一个包。</translation>
    </message>
    <message>
        <source>Name one log file, or - to read standard input.</source>
        <translation>请指定一个日志文件，或用 - 表示从标准输入读取。</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>请从这些里选一个：%1。</translation>
    </message>
    <message>
        <source>Name the lab&apos;s store first.</source>
        <translation>请先指定实验室共享库。</translation>
    </message>
    <message>
        <source>Nanjing University</source>
        <translation>南京大学</translation>
    </message>
    <message>
        <source>Needed by %1.</source>
        <translation>被 %1 依赖。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>NetworkX gave matrices and now gives arrays, on which &quot;*&quot; is no longer the matrix product.</source>
        <translation>NetworkX 以前返回矩阵，现在返回数组，“*”不再表示矩阵乘法。</translation>
    </message>
    <message>
        <source>NetworkX has dropped Graph.node and some methods of graphs.</source>
        <translation>NetworkX 已移除 Graph.node 和图的一些方法。</translation>
    </message>
    <message>
        <source>New environments go into %1.</source>
        <translation>新环境会放在 %1。</translation>
    </message>
    <message>
        <source>Newer NumPy versions changed or removed things that this release uses.</source>
        <translation>新版 NumPy 改动或删除了该版本用到的接口。</translation>
    </message>
    <message>
        <source>Newer PyTorch ignores volatile=True, so gradients would flow where the paper had none.</source>
        <translation>新版 PyTorch 会忽略 volatile=True，导致论文中不求梯度的地方也有了梯度。</translation>
    </message>
    <message>
        <source>Newer PyTorch&apos;s schedulers have no verbose argument. It only printed, so it is ignored.</source>
        <translation>新版 PyTorch 的学习率调度器没有 verbose 参数。它只影响打印，所以直接忽略。</translation>
    </message>
    <message>
        <source>Newer cards round float32 products to TF32, which is less exact. That is switched off, at some cost in speed.</source>
        <translation>较新的显卡会用精度较低的 TF32 计算 float32 乘法。这里将其关闭，速度会慢一些。</translation>
    </message>
    <message>
        <source>Newer cuDNN versions no longer support older graphics cards.</source>
        <translation>新版 cuDNN 不再支持较老的显卡。</translation>
    </message>
    <message>
        <source>Newer protobuf versions refuse the generated code in this release.</source>
        <translation>新版 protobuf 不接受该版本里生成的代码。</translation>
    </message>
    <message>
        <source>Newer versions of this package bring a second CUDA, and often fail to build.</source>
        <translation>这个包的新版本会再装一套 CUDA，而且经常编译失败。</translation>
    </message>
    <message>
        <source>Newer versions of this package have no ready-made build for this Python.</source>
        <translation>这个包的新版本没有适用于该 Python 的预编译包。</translation>
    </message>
    <message>
        <source>Newer versions of this package no longer work with this release.</source>
        <translation>这个包的新版本与该版本不兼容。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found, and a GPU build needs one (%1). NVIDIA&apos;s runfile installs it into a folder of your own without root; then give that folder.</source>
        <translation>没有找到 CUDA 工具包，而编译 GPU 版需要它（%1）。NVIDIA 的 runfile 无需 root 就能装到自己的文件夹，装好后指定该文件夹即可。</translation>
    </message>
    <message>
        <source>No NVIDIA GPU found</source>
        <translation>未找到 NVIDIA 显卡</translation>
    </message>
    <message>
        <source>No Python file in %1 uses TensorFlow.</source>
        <translation>%1 里没有用到 TensorFlow 的 Python 文件。</translation>
    </message>
    <message>
        <source>No Python that the wizard can install satisfies %1.</source>
        <translation>向导能安装的 Python 都不满足 %1。</translation>
    </message>
    <message>
        <source>No TFRecord files were found in or below %1. Choose the folder that your code reads its data from.</source>
        <translation>在 %1 及其子文件夹中没有找到 TFRecord 文件。请选择代码读取数据的那个文件夹。</translation>
    </message>
    <message>
        <source>No answer. Check the address, that the machine is on, and that its firewall or security group lets this port through.</source>
        <translation>没有应答。请检查地址是否正确、机器是否开机，以及防火墙或安全组是否放行了这个端口。</translation>
    </message>
    <message>
        <source>No check is on record. Verify the environment, then export again.</source>
        <translation>还没有检查记录。请先验证环境，再重新导出。</translation>
    </message>
    <message>
        <source>No cuDNN with its header was found for CUDA %1. Unpack NVIDIA&apos;s cuDNN archive into a folder of your own, and give that folder.</source>
        <translation>没有找到与 CUDA %1 配套且带头文件的 cuDNN。请把 NVIDIA 的 cuDNN 压缩包解压到自己的文件夹，再指定该文件夹。</translation>
    </message>
    <message>
        <source>No deep-learning framework is involved, so there is nothing to match to the GPU.</source>
        <translation>没有用到深度学习框架，无需匹配显卡。</translation>
    </message>
    <message>
        <source>No error was recognised in this log. If the run failed, check that the log is complete.</source>
        <translation>在这份日志里没有识别出错误。如果运行确实失败了，请检查日志是否完整。</translation>
    </message>
    <message>
        <source>No fault was found. The warnings that were recognised are harmless.</source>
        <translation>没有发现故障。识别出的警告都可以忽略。</translation>
    </message>
    <message>
        <source>No framework that the catalog knows was asked for, so there is no verdict on the GPU.</source>
        <translation>没有指定已收录的框架，因此无法判断显卡是否可用。</translation>
    </message>
    <message>
        <source>No jobs: work on this node</source>
        <translation>不提交作业，直接在本节点运行</translation>
    </message>
    <message>
        <source>No longer there</source>
        <translation>已不存在</translation>
    </message>
    <message>
        <source>No machine of that name was found. Check the spelling, or use its IP address.</source>
        <translation>找不到叫这个名字的机器。请检查拼写，或改用 IP 地址。</translation>
    </message>
    <message>
        <source>No mirror is set.</source>
        <translation>未设置镜像。</translation>
    </message>
    <message>
        <source>No nearby release of %1 runs on this machine either.</source>
        <translation>相近的 %1 版本也都无法在这台机器上运行。</translation>
    </message>
    <message>
        <source>No node would train. Add a chief.</source>
        <translation>没有任何节点负责训练。请添加一个 chief。</translation>
    </message>
    <message>
        <source>No official wheel of this release fits this GPU, but it can be compiled with the CUDA %1 on this machine.</source>
        <translation>此版本的官方 wheel 都不适合这块显卡，但可以用本机的 CUDA %1 自行编译。</translation>
    </message>
    <message>
        <source>No official wheel of this release runs on this machine. Compiling it here can help.</source>
        <translation>此版本的官方 wheel 都无法在本机运行，可以试试在本机编译。</translation>
    </message>
    <message>
        <source>No package is patched.</source>
        <translation>没有给任何包打补丁。</translation>
    </message>
    <message>
        <source>No patch is applied.</source>
        <translation>没有已应用的补丁。</translation>
    </message>
    <message>
        <source>No port is known for these lines, which training may never reach: %1.</source>
        <translation>以下代码还没有迁移办法，不过训练时可能用不到：%1。</translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation>不使用代理</translation>
    </message>
    <message>
        <source>No proxy is used.</source>
        <translation>当前未使用代理。</translation>
    </message>
    <message>
        <source>No runs yet.</source>
        <translation>还没有运行记录。</translation>
    </message>
    <message>
        <source>No source answered, so nothing was changed.</source>
        <translation>没有任何下载源响应，因此未作更改。</translation>
    </message>
    <message>
        <source>No source says which GPUs %1 was built for.</source>
        <translation>没有资料说明 %1 支持哪些显卡。</translation>
    </message>
    <message>
        <source>No terminal program was found.</source>
        <translation>没有找到终端程序。</translation>
    </message>
    <message>
        <source>No terminal window could be opened. Leave out --window, or paste this: %1</source>
        <translation>无法打开终端窗口。请去掉 --window，或粘贴这条命令：%1</translation>
    </message>
    <message>
        <source>No training was seen.</source>
        <translation>没有看到训练。</translation>
    </message>
    <message>
        <source>No version of it fits this Python and the other packages.</source>
        <translation>它没有任何版本能同时适配这个 Python 和其他包。</translation>
    </message>
    <message>
        <source>No working NVIDIA driver was found.</source>
        <translation>没有找到可用的 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Nodes, GPUs, minutes and a partition are for a Slurm job, and Slurm is not in use here.</source>
        <translation>节点数、卡数、时限和分区只用于 Slurm 作业，而这里没有使用 Slurm。</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>Not TFRecord</source>
        <translation>不是 TFRecord</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>未应用</translation>
    </message>
    <message>
        <source>Not checked yet.</source>
        <translation>还没有检查过。</translation>
    </message>
    <message>
        <source>Not connected to %1.</source>
        <translation>未连接到 %1。</translation>
    </message>
    <message>
        <source>Not contacted, because REPRO_WIZARD_REGISTRIES_ONLY is set.</source>
        <translation>已设置 REPRO_WIZARD_REGISTRIES_ONLY，因此未连接。</translation>
    </message>
    <message>
        <source>Not enough GPU memory</source>
        <translation>显存不足</translation>
    </message>
    <message>
        <source>Not enough space</source>
        <translation>空间不足</translation>
    </message>
    <message>
        <source>Not installed: %1.</source>
        <translation>未安装：%1。</translation>
    </message>
    <message>
        <source>Not measured: the installer chooses the address itself.</source>
        <translation>未测速：地址由安装工具自行决定。</translation>
    </message>
    <message>
        <source>Not needed: CUDA goes inside the environment.</source>
        <translation>不需要：CUDA 会装在环境里。</translation>
    </message>
    <message>
        <source>Not needed: the wizard brings its own.</source>
        <translation>不需要：向导自带。</translation>
    </message>
    <message>
        <source>Not this fix</source>
        <translation>跳过这项修复</translation>
    </message>
    <message>
        <source>Not tried, because REPRO_WIZARD_REGISTRIES_ONLY rules out other machines.</source>
        <translation>未尝试连接，因为 REPRO_WIZARD_REGISTRIES_ONLY 不允许连接其他机器。</translation>
    </message>
    <message>
        <source>Not tried, because it has no real address.</source>
        <translation>未尝试连接，因为它没有真实的地址。</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Not used, because it belongs to old or borrowed code: %1</source>
        <translation>没有采用，因为它属于旧代码或第三方代码：%1</translation>
    </message>
    <message>
        <source>Not used, because it is for tests, documentation or development: %1</source>
        <translation>没有采用，因为它是给测试、文档或开发用的：%1</translation>
    </message>
    <message>
        <source>Not used, because it lies too deep in the project: %1</source>
        <translation>没有采用，因为它在项目里的层级太深：%1</translation>
    </message>
    <message>
        <source>Not used, because the same file is there for the GPU: %1</source>
        <translation>没有采用，因为另有同名的 GPU 版文件：%1</translation>
    </message>
    <message>
        <source>Not working</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Notes on the project&apos;s files, which the next pages show: %1.</source>
        <translation>关于项目文件还有 %1 条提示，见后面几页。</translation>
    </message>
    <message>
        <source>Nothing answers there.</source>
        <translation>该地址没有响应。</translation>
    </message>
    <message>
        <source>Nothing can be installed for this request on this machine.</source>
        <translation>这台机器上没有能满足该需求的方案。</translation>
    </message>
    <message>
        <source>Nothing has been changed through the wizard since the install.</source>
        <translation>安装之后还没有通过向导做过改动。</translation>
    </message>
    <message>
        <source>Nothing has been installed in it yet.</source>
        <translation>里面还没有安装任何东西。</translation>
    </message>
    <message>
        <source>Nothing is damaged, but some files need a look: %1 of %2</source>
        <translation>没有文件损坏，但有些需要留意：%1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Nothing is installed here. Every format but the report first chooses exact versions, which can run code from the packages.</source>
        <translation>不会在本机留下环境。除报告外，各格式都要先确定具体版本，这一步可能会运行依赖包里的代码。</translation>
    </message>
    <message>
        <source>Nothing tells when it was written, so the newest versions that fit are used.</source>
        <translation>无法判断代码的编写时间，因此使用能适配的最新版本。</translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>无需改动</translation>
    </message>
    <message>
        <source>Nothing to download, and about %1 on disk.</source>
        <translation>无需下载，约占用 %1 磁盘空间。</translation>
    </message>
    <message>
        <source>Nothing was changed. Add --apply to make these changes.</source>
        <translation>未做任何改动。加上 --apply 即可应用这些修改。</translation>
    </message>
    <message>
        <source>Nothing was done, because nobody answered. Add --yes to agree in advance.</source>
        <translation>没有收到回答，未执行任何操作。可加上 --yes 事先同意。</translation>
    </message>
    <message>
        <source>Nothing was done.</source>
        <translation>未执行任何操作。</translation>
    </message>
    <message>
        <source>NumPy 2 keeps only one name for each of these.</source>
        <translation>NumPy 2 对这些同义名称各只保留一个。</translation>
    </message>
    <message>
        <source>NumPy notes a harmless difference from the version that a package was built with.</source>
        <translation>NumPy 提示它与某个依赖包编译时所用的版本略有不同，这没有影响。</translation>
    </message>
    <message>
        <source>Official TensorFlow builds fail on this generation of cards, even though they detect the card.</source>
        <translation>官方 TensorFlow 虽然能识别这一代显卡，但运行时会报错。</translation>
    </message>
    <message>
        <source>Offline pack</source>
        <translation>离线包</translation>
    </message>
    <message>
        <source>Older releases of cuBLAS 12 divide by zero on some cards, such as the H20.</source>
        <translation>cuBLAS 12 的早期版本在 H20 等显卡上会发生除零错误。</translation>
    </message>
    <message>
        <source>On the index it is called %1. Install that.</source>
        <translation>它在软件源上叫 %1，请安装这个名字。</translation>
    </message>
    <message>
        <source>On this card, the cuBLAS of CUDA 12.1 dies of a floating point exception.</source>
        <translation>在这块显卡上，CUDA 12.1 的 cuBLAS 会因浮点异常而崩溃。</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>本页出现的名词</translation>
    </message>
    <message>
        <source>One a line: the real address=the mirror&apos;s address, or only the address of a prefix proxy</source>
        <translation>每行一条：原地址=镜像地址，或只写前缀代理的地址</translation>
    </message>
    <message>
        <source>One archive with every package and patch, for a machine with no network.</source>
        <translation>把所有依赖包和补丁装进一个文件，给不能联网的机器用。</translation>
    </message>
    <message>
        <source>One file for a whole class. Repro Wizard judges each GPU, then installs exactly these packages.</source>
        <translation>一个文件发给全班。复现向导先判断每台机器的显卡，再装上完全相同的依赖包。</translation>
    </message>
    <message>
        <source>One of the files that were read as TFRecord is not one: it is cut off, compressed, or a stray file that the pattern also matches.</source>
        <translation>按 TFRecord 读取的文件中，有一个并不是有效的记录文件：它可能被截断、被压缩，或是被通配符误匹配的多余文件。</translation>
    </message>
    <message>
        <source>One page on the machine, the verdict, the versions and the checks, to hand to a supervisor.</source>
        <translation>一页纸写清机器、结论、版本和检查结果，可以直接交给导师。</translation>
    </message>
    <message>
        <source>One set of versions that fit together: Python, the framework and, for a GPU, CUDA and cuDNN.</source>
        <translation>一组互相匹配的版本：Python、框架，用显卡时还有 CUDA 和 cuDNN。</translation>
    </message>
    <message>
        <source>Only TensorFlow can be built from source, and this request does not ask for it.</source>
        <translation>只有 TensorFlow 可以从源码编译，而当前需求里没有它。</translation>
    </message>
    <message>
        <source>Only a guess: it is listed, but nothing imports it, and projects often call a module of their own so.</source>
        <translation>只是猜测：依赖里列了它，但没有代码导入它，而且项目自己的模块常叫这个名字。</translation>
    </message>
    <message>
        <source>Only a guess: it is mentioned, but nothing imports it.</source>
        <translation>只是猜测：文档里提到了它，但代码没有导入。</translation>
    </message>
    <message>
        <source>Only a guess: the code imports %1, which may be a missing file rather than a package of this name.</source>
        <translation>只是猜测：代码导入了 %1，它可能是缺失的文件，而不是同名的包。</translation>
    </message>
    <message>
        <source>Only needed for packages that must be compiled.</source>
        <translation>只有需要编译的包才用得到。</translation>
    </message>
    <message>
        <source>Only the first framework is matched to the GPU. %1 is installed as written.</source>
        <translation>只有第一个框架会与显卡匹配，%1 将按原样安装。</translation>
    </message>
    <message>
        <source>Only the owner of %1 can put packages there.</source>
        <translation>只有 %1 的所有者才能往里面放包。</translation>
    </message>
    <message>
        <source>Only the profiler is affected. Training goes on.</source>
        <translation>只影响性能分析器，训练照常进行。</translation>
    </message>
    <message>
        <source>Only the record and the lock go back. No package is touched.</source>
        <translation>只回退记录和锁定文件，不改动任何包。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a log…</source>
        <translation>打开日志…</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>打开终端</translation>
    </message>
    <message>
        <source>Open a terminal yourself, and paste this</source>
        <translation>请自己打开终端，再粘贴这条命令</translation>
    </message>
    <message>
        <source>Open in VS Code</source>
        <translation>用 VS Code 打开</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开它</translation>
    </message>
    <message>
        <source>Open one yourself, and paste the line below that begins with &quot;source&quot;.</source>
        <translation>请自己打开一个终端，粘贴下面以“source”开头的那一行。</translation>
    </message>
    <message>
        <source>OpenCV needs it, and a fresh WSL lacks it.</source>
        <translation>OpenCV 需要它，而新装的 WSL 里没有。</translation>
    </message>
    <message>
        <source>Optional: the code copes without it.</source>
        <translation>可选：没有它代码也能运行。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>可选方案</translation>
    </message>
    <message>
        <source>Or any release</source>
        <translation>或任意版本</translation>
    </message>
    <message>
        <source>Or click Next, to see and change each choice.</source>
        <translation>也可以点“下一步”，逐项查看和修改。</translation>
    </message>
    <message>
        <source>Or without conda</source>
        <translation>没有 conda 时</translation>
    </message>
    <message>
        <source>Other formats…</source>
        <translation>其他格式…</translation>
    </message>
    <message>
        <source>Other programs are using it. Only %1 of its memory is free.</source>
        <translation>其他程序正在使用它，空闲显存只有 %1。</translation>
    </message>
    <message>
        <source>Other programs hold the GPU or all of its memory. Wait for them, or see which they are with nvidia-smi.</source>
        <translation>GPU 或其全部显存被其他程序占用。请等它们结束，或用 nvidia-smi 查看是哪些程序。</translation>
    </message>
    <message>
        <source>Other terms</source>
        <translation>其他名词</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>Pack the wheel</source>
        <translation>打包 wheel</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>包</translation>
    </message>
    <message>
        <source>Package sources that the project names</source>
        <translation>项目指定的软件源</translation>
    </message>
    <message>
        <source>Package versions</source>
        <translation>核对版本</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>依赖包</translation>
    </message>
    <message>
        <source>Packages and limits</source>
        <translation>依赖包与版本限制</translation>
    </message>
    <message>
        <source>Packages have changed since, so check it again.</source>
        <translation>此后软件包有变化，请重新检查。</translation>
    </message>
    <message>
        <source>Packages have lost files, such as %1.</source>
        <translation>有的包丢了文件，例如 %1。</translation>
    </message>
    <message>
        <source>Packing %1</source>
        <translation>正在打包 %1</translation>
    </message>
    <message>
        <source>Page content</source>
        <translation>页面内容</translation>
    </message>
    <message>
        <source>Parallel jobs</source>
        <translation>并行任务数</translation>
    </message>
    <message>
        <source>Parameter servers (ps)</source>
        <translation>参数服务器（ps）</translation>
    </message>
    <message>
        <source>Part of a pretrained model is new or unused. That is expected when you fine-tune it.</source>
        <translation>预训练模型有一部分是新建的或未被使用，微调时这是正常现象。</translation>
    </message>
    <message>
        <source>Part of the stack.</source>
        <translation>方案自带。</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>Pass ready_for_local_init_op=None to the Scaffold (in EasyRec: easy_rec_estimator.py), or remove train_distribute and keep TF_CONFIG.</source>
        <translation>请给 Scaffold 传入 ready_for_local_init_op=None（EasyRec 中在 easy_rec_estimator.py），或去掉 train_distribute 而保留 TF_CONFIG。</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Password or code</source>
        <translation>密码或验证码</translation>
    </message>
    <message>
        <source>Paste the JSON, or the shell or Python lines that set TF_CONFIG</source>
        <translation>粘贴 JSON，或设置 TF_CONFIG 的那几行 shell 或 Python 代码</translation>
    </message>
    <message>
        <source>Paste the error here, with the lines before it.</source>
        <translation>把报错连同前面的几行粘贴到这里。</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>Path of your own Bazel</source>
        <translation>自备 Bazel 的路径</translation>
    </message>
    <message>
        <source>Path of your own GCC</source>
        <translation>自备 GCC 的路径</translation>
    </message>
    <message>
        <source>Peak GPU memory: %1.</source>
        <translation>显存峰值：%1。</translation>
    </message>
    <message>
        <source>Peak memory: %1.</source>
        <translation>内存峰值：%1。</translation>
    </message>
    <message>
        <source>Peking University</source>
        <translation>北京大学</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Pick from a list, or type an address. Packages are checked against their hashes, whichever source sends them.</source>
        <translation>可从列表中选择，也可直接输入地址。无论来自哪个下载源，依赖包都会校验哈希值。</translation>
    </message>
    <message>
        <source>Pillow keeps only one name for each of these filters.</source>
        <translation>Pillow 对这些重采样滤波器各只保留一个名称。</translation>
    </message>
    <message>
        <source>Pin the packages to versions from the time of the code. Repro Wizard does that when it builds the environment.</source>
        <translation>请把依赖包固定到代码写作时期的版本。复现向导创建环境时会自动这样做。</translation>
    </message>
    <message>
        <source>Plan for</source>
        <translation>目标机器</translation>
    </message>
    <message>
        <source>Preparing for a lab computer or a rented GPU? Pick its card, or load its profile.</source>
        <translation>要给实验室电脑或租来的 GPU 做准备？选择它的显卡，或载入它的配置文件。</translation>
    </message>
    <message>
        <source>Press F1 on any page, or rest the pointer on a line that has one of these terms.</source>
        <translation>在任何页面按 F1，或把鼠标停在含有这些名词的文字上。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>有问题</translation>
    </message>
    <message>
        <source>Programs from this environment are still running: %1. End them first.</source>
        <translation>这个环境里还有程序在运行：%1。请先结束它们。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Public sources say that it works. The checks after the install will show it on your machine.</source>
        <translation>公开资料表明可行。安装后的检查会在你的机器上实际验证。</translation>
    </message>
    <message>
        <source>Put environments on the data disk</source>
        <translation>把环境放到数据盘</translation>
    </message>
    <message>
        <source>Put it into the store</source>
        <translation>放入共享库</translation>
    </message>
    <message>
        <source>Put the framework&apos;s GPU build in place</source>
        <translation>换上框架的 GPU 版本</translation>
    </message>
    <message>
        <source>Put your git mirrors into the script too?</source>
        <translation>要把你的 git 镜像也写进脚本吗？</translation>
    </message>
    <message>
        <source>PyPI&apos;s build is used instead.</source>
        <translation>已改用 PyPI 上的版本。</translation>
    </message>
    <message>
        <source>PyTorch builds</source>
        <translation>PyTorch 安装包</translation>
    </message>
    <message>
        <source>PyTorch&apos;s launcher passed --local_rank, and now passes --local-rank.</source>
        <translation>PyTorch 的分布式启动器以前传入 --local_rank，现在传入 --local-rank。</translation>
    </message>
    <message>
        <source>Python %1 and %2 packages, which fit together.</source>
        <translation>Python %1 和 %2 个包，彼此兼容。</translation>
    </message>
    <message>
        <source>Python %1 and %2 pip packages, as locked.</source>
        <translation>Python %1 和 %2 个 pip 包均与锁定的版本一致。</translation>
    </message>
    <message>
        <source>Python %1 could not be downloaded. Check the network, then try again.</source>
        <translation>Python %1 下载失败。请检查网络后重试。</translation>
    </message>
    <message>
        <source>Python %1 with the packages asked for</source>
        <translation>Python %1 和指定的包</translation>
    </message>
    <message>
        <source>Python 2 read and wrote pickles in text mode, and its strings were bytes.</source>
        <translation>Python 2 以文本模式读写 pickle，它的字符串其实是字节串。</translation>
    </message>
    <message>
        <source>Python 3 goes through dictionaries and sets in another order than Python 2, which can reorder data and numbering.</source>
        <translation>Python 3 遍历字典和集合的顺序与 Python 2 不同，数据的顺序和编号可能因此改变。</translation>
    </message>
    <message>
        <source>Python 3 has dropped xrange() and iteritems(). Their successors do the same.</source>
        <translation>Python 3 已移除 xrange() 和 iteritems()，替代写法的效果相同。</translation>
    </message>
    <message>
        <source>Python and pip cannot start from a path with a single quote, a backtick or a dollar sign. Choose another place than %1.</source>
        <translation>路径里有单引号、反引号或美元符号时，Python 和 pip 无法启动。请不要用 %1，换一个位置。</translation>
    </message>
    <message>
        <source>Python changes to %1.</source>
        <translation>Python 将改为 %1。</translation>
    </message>
    <message>
        <source>Python is %1, and should be %2.</source>
        <translation>Python 版本是 %1，应为 %2。</translation>
    </message>
    <message>
        <source>Reach %1</source>
        <translation>连接 %1</translation>
    </message>
    <message>
        <source>Read from %1</source>
        <translation>已读取 %1</translation>
    </message>
    <message>
        <source>Read the first ERROR line, and use the Bazel, compiler and CUDA versions that this release was tested with.</source>
        <translation>请查看第一条 ERROR，并使用该版本测试过的 Bazel、编译器和 CUDA 版本。</translation>
    </message>
    <message>
        <source>Read the lock</source>
        <translation>读取锁定文件</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>Reading the project. None of it is run.</source>
        <translation>正在读取项目，不会运行其中任何代码。</translation>
    </message>
    <message>
        <source>Reading: %1 of %2 files</source>
        <translation>正在读取：%1/%2 个文件</translation>
    </message>
    <message>
        <source>Ready to build TensorFlow %1 for the CPU. Expect it to take hours.</source>
        <translation>可以开始编译 CPU 版 TensorFlow %1，预计需要数小时。</translation>
    </message>
    <message>
        <source>Ready to build TensorFlow %1 for the GPU. Expect it to take hours.</source>
        <translation>可以开始编译 GPU 版 TensorFlow %1，预计需要数小时。</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Record for a bug report…</source>
        <translation>保存检测记录…</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Rehearsing with a chief, a worker and a parameter server…</source>
        <translation>正在用 chief、worker 和参数服务器演练…</translation>
    </message>
    <message>
        <source>Reinstall NumPy and the package that failed together, so that they match.</source>
        <translation>把 NumPy 和出错的依赖包一起重新安装，使两者匹配。</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;?</source>
        <translation>要删除“%1”吗？</translation>
    </message>
    <message>
        <source>Remove from the applications menu</source>
        <translation>从应用程序菜单移除</translation>
    </message>
    <message>
        <source>Remove it from the requirements: it is part of Python, conda or the system.</source>
        <translation>请把它从依赖列表中删掉：它是 Python、conda 或系统自带的。</translation>
    </message>
    <message>
        <source>Remove it from ~/.condarc, or add --override-channels -c conda-forge to the command.</source>
        <translation>请把它从 ~/.condarc 中删除，或在命令后加上 --override-channels -c conda-forge。</translation>
    </message>
    <message>
        <source>Remove the &quot;@ file://&quot; part from each such line.</source>
        <translation>请删掉这些行中的“@ file://”部分。</translation>
    </message>
    <message>
        <source>Remove the build strings and system packages from the list, add -c conda-forge, or install those packages with pip.</source>
        <translation>请从列表中去掉构建号和系统相关的包，加上 -c conda-forge，或改用 pip 安装这些依赖包。</translation>
    </message>
    <message>
        <source>Removed by hand.</source>
        <translation>已被手动卸载。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Repaired. Run your command again.</source>
        <translation>已修复。请重新运行你的命令。</translation>
    </message>
    <message>
        <source>Repaired: the command now runs.</source>
        <translation>已修复：命令可以运行了。</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>正在修复…</translation>
    </message>
    <message>
        <source>Repairs and changes</source>
        <translation>修复和改动</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>要覆盖 %1 吗？</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>有资料佐证</translation>
    </message>
    <message>
        <source>Repro Wizard</source>
        <translation>复现向导</translation>
    </message>
    <message>
        <source>Repro Wizard cannot run on %1, which is %2. It needs Linux on x86-64 with glibc 2.17 or later, as in Ubuntu and CentOS 7. Export a script or an environment.yml, and use that there.</source>
        <translation>复现向导无法在 %1 上运行，它的系统是 %2。需要 x86-64 的 Linux 和 glibc 2.17 及以上，如 Ubuntu 或 CentOS 7。可以导出脚本或 environment.yml，再拿到那边使用。</translation>
    </message>
    <message>
        <source>Repro Wizard could not be unpacked on %1: %2</source>
        <translation>无法在 %1 上解压复现向导：%2</translation>
    </message>
    <message>
        <source>Repro Wizard did not make %1, and changes nothing there. Make a working copy with: %2</source>
        <translation>%1 不是复现向导创建的，向导不会改动它。可以这样创建一个可用的副本：%2</translation>
    </message>
    <message>
        <source>Repro Wizard did not make this environment, and changes nothing in it.</source>
        <translation>这个环境不是复现向导创建的，向导不会改动它。</translation>
    </message>
    <message>
        <source>Repro Wizard did not write %1, so it was left alone. Move it away and try again.</source>
        <translation>%1 不是复现向导写的，所以没有改动它。请把它移走后重试。</translation>
    </message>
    <message>
        <source>Repro Wizard is in the applications menu of all users, where an administrator put it.</source>
        <translation>管理员已把复现向导加入所有用户的应用程序菜单。</translation>
    </message>
    <message>
        <source>Repro Wizard is in the applications menu.</source>
        <translation>复现向导已在应用程序菜单里。</translation>
    </message>
    <message>
        <source>Repro Wizard is no longer running on %1, which may have been restarted. What was finished is kept; try again to resume.</source>
        <translation>%1 上的复现向导已不在运行，服务器可能重启过。已完成的部分都还在，重试即可继续。</translation>
    </message>
    <message>
        <source>Repro Wizard is not in the applications menu.</source>
        <translation>复现向导不在应用程序菜单里。</translation>
    </message>
    <message>
        <source>Repro Wizard rebuilds the environment that a paper&apos;s old code needs. Without a command, it opens the window.</source>
        <translation>复现向导用来重建论文老代码所需的运行环境。不带命令运行时会打开窗口。</translation>
    </message>
    <message>
        <source>Repro Wizard&apos;s settings</source>
        <translation>复现向导的设置</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, install the NVIDIA driver again.</source>
        <translation>请重启电脑。如果仍然不行，请重装 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>Restart the machine. If the error stays, reinstall the driver.</source>
        <translation>请重启机器。如果仍然报错，请重新安装驱动。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Results are laid out differently in newer PyTorch, so view() can refuse a tensor that it used to take.</source>
        <translation>新版 PyTorch 中结果的内存布局变了，以前能用 view() 的张量现在可能报错。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续安装</translation>
    </message>
    <message>
        <source>Resume the install, or remove it.</source>
        <translation>请继续安装，或把它删除。</translation>
    </message>
    <message>
        <source>Resuming the install at %1.</source>
        <translation>继续 %1 的安装。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run %1 of this environment is still running. Stop it first: %2</source>
        <translation>这个环境的任务 %1 还在运行。请先停止它：%2</translation>
    </message>
    <message>
        <source>Run %1 was told to stop, but has not ended yet.</source>
        <translation>已通知任务 %1 停止，但它还没有结束。</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>运行命令</translation>
    </message>
    <message>
        <source>Run again with NCCL_DEBUG=INFO, and name the network card in NCCL_SOCKET_IFNAME. On Windows, use the gloo backend.</source>
        <translation>请加上 NCCL_DEBUG=INFO 重新运行，并用 NCCL_SOCKET_IFNAME 指定网卡。Windows 上请改用 gloo 后端。</translation>
    </message>
    <message>
        <source>Run conda clean --all and try again. If that fails, install a fresh Miniforge.</source>
        <translation>请运行 conda clean --all 后重试。如果仍然失败，请重新安装 Miniforge。</translation>
    </message>
    <message>
        <source>Run conda install -c conda-forge libstdcxx-ng, and put the environment&apos;s lib folder first on LD_LIBRARY_PATH.</source>
        <translation>请运行 conda install -c conda-forge libstdcxx-ng，并把环境的 lib 目录放在 LD_LIBRARY_PATH 的最前面。</translation>
    </message>
    <message>
        <source>Run configure</source>
        <translation>运行 configure</translation>
    </message>
    <message>
        <source>Run each command on its own node, in a terminal where the environment is active. Training waits until the other nodes are up.</source>
        <translation>请在各节点上已激活环境的终端里运行对应的命令。训练会等其他节点启动后才开始。</translation>
    </message>
    <message>
        <source>Run repro-wizard detect to see why. Under WSL you need WSL 2 and the driver in Windows; in Docker, --gpus all; on a cluster, a GPU node. Without an NVIDIA GPU, use the CPU.</source>
        <translation>请运行 repro-wizard detect 查看原因。WSL 下需要 WSL 2 和 Windows 中的驱动；Docker 中需要 --gpus all；集群上需要申请显卡节点。没有 NVIDIA 显卡时请改用 CPU。</translation>
    </message>
    <message>
        <source>Run the build step in the README, often python setup.py build_ext --inplace or make.</source>
        <translation>请执行 README 中的编译步骤，通常是 python setup.py build_ext --inplace 或 make。</translation>
    </message>
    <message>
        <source>Run the checks as a job in %1</source>
        <translation>在 %1 中以作业方式运行检查</translation>
    </message>
    <message>
        <source>Run the paper&apos;s code until it trains. Your files stay as they are.</source>
        <translation>运行论文代码，直到训练跑起来。你的文件保持原样。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Runs with caveats</source>
        <translation>可用但有注意事项</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save a report for a teacher or a forum</source>
        <translation>保存报告，发给老师或论坛</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Save as a patch</source>
        <translation>保存为补丁</translation>
    </message>
    <message>
        <source>Save as a patch…</source>
        <translation>保存为补丁…</translation>
    </message>
    <message>
        <source>Save as script…</source>
        <translation>保存为脚本…</translation>
    </message>
    <message>
        <source>Save the driver&apos;s answers, without personal details</source>
        <translation>保存驱动返回的信息（不含个人信息），用于反馈问题</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>保存日志</translation>
    </message>
    <message>
        <source>Save the machine profile</source>
        <translation>保存机器配置文件</translation>
    </message>
    <message>
        <source>Save the profile…</source>
        <translation>保存配置…</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>已保存到 %1。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Say what to do with the menu entry: add, remove or status.</source>
        <translation>请说明要对菜单项做什么：add、remove 或 status。</translation>
    </message>
    <message>
        <source>Say what to set up, with one of PROJECT, --recipe ID and --require SPEC.</source>
        <translation>请指定要配置什么：PROJECT、--recipe ID、--require SPEC 三选一。</translation>
    </message>
    <message>
        <source>Say which environment, with either --name NAME or --prefix DIR.</source>
        <translation>请用 --name NAME 或 --prefix DIR（二选一）指定环境。</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>请查看 --help。</translation>
    </message>
    <message>
        <source>See at once whether it runs on your GPU.</source>
        <translation>马上就能知道它能不能在你的显卡上跑。</translation>
    </message>
    <message>
        <source>See: repro-wizard build-tensorflow --help</source>
        <translation>详见：repro-wizard build-tensorflow --help</translation>
    </message>
    <message>
        <source>Send Bazel to the mirrors</source>
        <translation>让 Bazel 使用镜像</translation>
    </message>
    <message>
        <source>Send Repro Wizard to %1</source>
        <translation>把复现向导上传到 %1</translation>
    </message>
    <message>
        <source>Send it to the server too?</source>
        <translation>要一起上传到服务器吗？</translation>
    </message>
    <message>
        <source>Send the pack</source>
        <translation>上传离线包</translation>
    </message>
    <message>
        <source>Send the project</source>
        <translation>上传项目</translation>
    </message>
    <message>
        <source>Send yours, and keep the server&apos;s beside them as .bak files?</source>
        <translation>要上传你的版本，并把服务器上的版本留作 .bak 文件吗？</translation>
    </message>
    <message>
        <source>Set GLIBC_TUNABLES=glibc.rtld.execstack=2, or use a later release of the package.</source>
        <translation>设置 GLIBC_TUNABLES=glibc.rtld.execstack=2，或改用这个包的较新版本。</translation>
    </message>
    <message>
        <source>Set MKL_THREADING_LAYER=GNU.</source>
        <translation>请设置 MKL_THREADING_LAYER=GNU。</translation>
    </message>
    <message>
        <source>Set the number of processes and the GPU numbers to what nvidia-smi shows, and check CUDA_VISIBLE_DEVICES.</source>
        <translation>请按 nvidia-smi 显示的情况设置进程数和显卡编号，并检查 CUDA_VISIBLE_DEVICES。</translation>
    </message>
    <message>
        <source>Set these variables whenever the environment is used</source>
        <translation>每次使用这个环境时设置这些变量</translation>
    </message>
    <message>
        <source>Set this environment as the interpreter in %1? Nothing else there changes.</source>
        <translation>要在 %1 里把这个环境设为解释器吗？其余设置保持不变。</translation>
    </message>
    <message>
        <source>Set up Bazel</source>
        <translation>准备 Bazel</translation>
    </message>
    <message>
        <source>Set up activation</source>
        <translation>配置激活脚本</translation>
    </message>
    <message>
        <source>Shanghai Jiao Tong</source>
        <translation>上海交通大学</translation>
    </message>
    <message>
        <source>Shell script</source>
        <translation>Shell 脚本</translation>
    </message>
    <message>
        <source>Show the exact commands that the wizard runs</source>
        <translation>显示向导实际运行的命令</translation>
    </message>
    <message>
        <source>Side file</source>
        <translation>附属文件</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Slurm did not take the job: %1</source>
        <translation>Slurm 没有接受这个作业：%1</translation>
    </message>
    <message>
        <source>Slurm job</source>
        <translation>Slurm 作业</translation>
    </message>
    <message>
        <source>Some conda packages could not be put back. Install again to restore them.</source>
        <translation>部分 conda 包未能还原。重新安装即可恢复。</translation>
    </message>
    <message>
        <source>Some of its packages are files on this machine, which a Dockerfile cannot carry. Export a pack instead.</source>
        <translation>其中有些包是本机上的文件，Dockerfile 带不走。请改为导出离线包。</translation>
    </message>
    <message>
        <source>Some of its packages are files on this machine, which a lock cannot carry. Export a pack instead.</source>
        <translation>有些依赖包是本机上的文件，锁定文件带不走。请改为导出离线包。</translation>
    </message>
    <message>
        <source>Something is still running. Stop it?</source>
        <translation>还有任务在运行。要停止吗？</translation>
    </message>
    <message>
        <source>Soon after the release of its newest pin, %1.</source>
        <translation>取最新的锁定版本（%1）发布后不久。</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Sources disagree on whether this release has code for this card.</source>
        <translation>该版本是否支持这块显卡，各方资料说法不一。</translation>
    </message>
    <message>
        <source>Sources…</source>
        <translation>下载源…</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start Jupyter</source>
        <translation>启动 Jupyter</translation>
    </message>
    <message>
        <source>Start every node and read their logs too. For TF_CONFIG, repro-wizard cluster tests whether the hosts answer.</source>
        <translation>请启动所有节点，并查看它们的日志。对于 TF_CONFIG，可用 repro-wizard cluster 测试各主机是否响应。</translation>
    </message>
    <message>
        <source>Start from the project or recipe instead, or ask for a lock that is made with this machine&apos;s profile.</source>
        <translation>请改从项目或配方开始，或者把本机的配置文件发给对方，请对方重新导出锁定文件。</translation>
    </message>
    <message>
        <source>Start it from a terminal on the desktop, without sudo. Over SSH, use &quot;ssh -X&quot;. In a container under WSL, run &quot;wsl --update&quot; in PowerShell and start it in WSL itself.</source>
        <translation>请在桌面的终端里启动，不要加 sudo。通过 SSH 登录时请用“ssh -X”。如果是在 WSL 下的容器里，请在 PowerShell 里运行“wsl --update”，然后直接在 WSL 里启动。</translation>
    </message>
    <message>
        <source>Start it with torchrun --nproc_per_node=1, or in old versions python -m torch.distributed.launch.</source>
        <translation>请用 torchrun --nproc_per_node=1 启动；旧版本用 python -m torch.distributed.launch。</translation>
    </message>
    <message>
        <source>Start the proxy program, or correct the address.</source>
        <translation>请启动代理软件，或修正地址。</translation>
    </message>
    <message>
        <source>Start the trial</source>
        <translation>开始试跑</translation>
    </message>
    <message>
        <source>Start training</source>
        <translation>开始训练</translation>
    </message>
    <message>
        <source>Started %1.</source>
        <translation>已启动 %1。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop run %1? It gets 20 seconds to save its work, as after Ctrl+C.</source>
        <translation>要停止任务 %1 吗？和按 Ctrl+C 一样，它有 20 秒时间保存进度。</translation>
    </message>
    <message>
        <source>Stop the build? With the same settings, it resumes where it stopped.</source>
        <translation>要停止编译吗？以后用相同的设置可以从中断处继续。</translation>
    </message>
    <message>
        <source>Stop the earlier run, or choose another port (for PyTorch: --master_port).</source>
        <translation>请结束上一次运行，或换一个端口（PyTorch 用 --master_port）。</translation>
    </message>
    <message>
        <source>Stop the export? No file is written.</source>
        <translation>要停止导出吗？不会写入任何文件。</translation>
    </message>
    <message>
        <source>Stop this run</source>
        <translation>停止此任务</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储位置</translation>
    </message>
    <message>
        <source>Storage…</source>
        <translation>存储位置…</translation>
    </message>
    <message>
        <source>Such as 3.5,6.1</source>
        <translation>例如 3.5,6.1</translation>
    </message>
    <message>
        <source>Such as http://127.0.0.1:7890</source>
        <translation>例如 http://127.0.0.1:7890</translation>
    </message>
    <message>
        <source>Switch its drawing off, or start it with xvfb-run. For plots, set MPLBACKEND=Agg.</source>
        <translation>请关闭它的绘图显示，或用 xvfb-run 启动。如果只是画图，可设置 MPLBACKEND=Agg。</translation>
    </message>
    <message>
        <source>Switch the proxy or VPN program off, or correct http_proxy and https_proxy so that both start with http://.</source>
        <translation>请关闭代理或 VPN 软件，或修正 http_proxy 和 https_proxy，使两者都以 http:// 开头。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>System CUDA</source>
        <translation>系统 CUDA</translation>
    </message>
    <message>
        <source>System library</source>
        <translation>系统库</translation>
    </message>
    <message>
        <source>TFRecord</source>
        <translation>TFRecord</translation>
    </message>
    <message>
        <source>TF_CONFIG</source>
        <translation>TF_CONFIG</translation>
    </message>
    <message>
        <source>TF_CONFIG does not describe a valid cluster, or this node&apos;s place in it.</source>
        <translation>TF_CONFIG 没有正确描述集群，或没有正确描述本节点在集群中的位置。</translation>
    </message>
    <message>
        <source>TF_CONFIG is not set. Give a file that holds it, or build one with --chief, --worker and --ps.</source>
        <translation>没有设置 TF_CONFIG。请给出含有它的文件，或用 --chief、--worker 和 --ps 生成一个。</translation>
    </message>
    <message>
        <source>TF_CONFIG is set more than once here, and only one value was checked. Check the others one at a time.</source>
        <translation>这里多次设置了 TF_CONFIG，只检查了其中一个值。其余的请逐个检查。</translation>
    </message>
    <message>
        <source>Take %1 off the list?</source>
        <translation>要把 %1 从列表中去掉吗？</translation>
    </message>
    <message>
        <source>Tencent Cloud</source>
        <translation>腾讯云</translation>
    </message>
    <message>
        <source>TensorFlow %1 cannot be built this way.</source>
        <translation>无法按这些设置编译 TensorFlow %1。</translation>
    </message>
    <message>
        <source>TensorFlow %1 does not compile with CUDA %2; it needs CUDA %3.</source>
        <translation>TensorFlow %1 无法用 CUDA %2 编译，它需要 CUDA %3。</translation>
    </message>
    <message>
        <source>TensorFlow %1 does not support Python %2.</source>
        <translation>TensorFlow %1 不支持 Python %2。</translation>
    </message>
    <message>
        <source>TensorFlow 1 code needs renaming to run here. You see the changes first, and can undo them.</source>
        <translation>TensorFlow 1 的代码要替换一些接口名才能在这里运行。你可以先预览修改，应用后也能撤销。</translation>
    </message>
    <message>
        <source>TensorFlow 1.15 rewrites each model&apos;s Python code at every start, which takes most of a minute and gives the same graph.</source>
        <translation>TensorFlow 1.15 每次启动都会改写模型的 Python 代码，要花将近一分钟，得到的计算图却完全一样。</translation>
    </message>
    <message>
        <source>TensorFlow 2 can run most TensorFlow 1 code through its compat.v1 module. The code needs small changes, and results may differ slightly from the paper.</source>
        <translation>TensorFlow 2 可以通过 compat.v1 模块运行大部分 TensorFlow 1 代码。代码需要少量修改，结果可能与论文略有出入。</translation>
    </message>
    <message>
        <source>TensorFlow compiles this step with XLA, which lacks NVIDIA&apos;s libdevice and ptxas.</source>
        <translation>TensorFlow 用 XLA 编译这一步，但缺少 NVIDIA 的 libdevice 和 ptxas。</translation>
    </message>
    <message>
        <source>TensorFlow could not load a DLL. For a GPU build that is usually its CUDA or cuDNN version; otherwise the Visual C++ runtime.</source>
        <translation>TensorFlow 无法加载某个 DLL。对显卡版本来说，通常是缺少对应版本的 CUDA 或 cuDNN；否则是缺少 Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>TensorFlow could not read how the memory is laid out, and used a default.</source>
        <translation>TensorFlow 读不到内存布局信息，改用了默认值。</translation>
    </message>
    <message>
        <source>TensorFlow failed while starting. From version 1.6 on it needs AVX instructions, which this CPU probably lacks.</source>
        <translation>TensorFlow 在启动时失败。它从 1.6 起需要 AVX 指令，而这个 CPU 很可能不支持。</translation>
    </message>
    <message>
        <source>TensorFlow found no suitable ptxas and lets the driver compile instead. The start is slower.</source>
        <translation>TensorFlow 没找到合适的 ptxas，改由驱动编译，只是启动会慢一些。</translation>
    </message>
    <message>
        <source>TensorFlow is not using the GPU, and computes on the CPU. Its CUDA libraries are missing, or it is a build for the CPU.</source>
        <translation>TensorFlow 没有使用显卡，而是在用 CPU 计算。要么缺少它需要的 CUDA 库，要么装的是 CPU 版本。</translation>
    </message>
    <message>
        <source>TensorFlow looked for a GPU and went on with the CPU. That matters only if this machine has an NVIDIA GPU that you meant to use.</source>
        <translation>TensorFlow 没找到显卡，改用 CPU 继续运行。只有当这台机器有 NVIDIA 显卡、而你本想用它时才需要处理。</translation>
    </message>
    <message>
        <source>TensorFlow needs JSON text, and this is a Python dict. Write the value with json.dumps().</source>
        <translation>TensorFlow 需要 JSON 文本，而这是 Python 字典。请用 json.dumps() 生成这个值。</translation>
    </message>
    <message>
        <source>TensorFlow registers its CUDA plug-ins twice at start. The GPU still works.</source>
        <translation>TensorFlow 启动时重复注册了 CUDA 插件，显卡仍可正常使用。</translation>
    </message>
    <message>
        <source>TensorFlow tried a faster method that needs more memory, and went on with a slower one.</source>
        <translation>TensorFlow 试了一种更快但更占内存的算法，随后改用较慢的算法继续。</translation>
    </message>
    <message>
        <source>TensorFlow was compiled, but its wheel could not be packed.</source>
        <translation>TensorFlow 已编译完成，但 wheel 打包失败。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s MNIST tutorial is gone. The environment supplies its input_data.</source>
        <translation>TensorFlow 的 MNIST 教程已移除。环境会补上它的 input_data。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s build scripts cannot handle the spaces or punctuation in %1. Use a plainer path; REPRO_WIZARD_HOME moves the wizard&apos;s own folders.</source>
        <translation>TensorFlow 的编译脚本无法处理 %1 中的空格或标点。请换用简单的路径；向导自己的文件夹可以用 REPRO_WIZARD_HOME 更改。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s configure script failed.</source>
        <translation>TensorFlow 的 configure 脚本运行失败。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s file format for training data. Each record has a checksum, so damage can be found.</source>
        <translation>TensorFlow 存放训练数据的文件格式。每条记录都带校验和，所以能查出损坏。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s makers test this release with Clang. The wizard uses GCC, which may fail.</source>
        <translation>TensorFlow 官方用 Clang 测试此版本。向导使用 GCC，编译可能失败。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s ports have no password, so use a network that you trust.</source>
        <translation>TensorFlow 的端口没有密码保护，请只在可信的网络中使用。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s source: a folder, an archive or a git address</source>
        <translation>TensorFlow 源码：文件夹、压缩包或 git 地址</translation>
    </message>
    <message>
        <source>TensorRT is optional, and training does not use it.</source>
        <translation>TensorRT 是可选组件，训练用不到它。</translation>
    </message>
    <message>
        <source>Test the hosts</source>
        <translation>测试连通性</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>已实测</translation>
    </message>
    <message>
        <source>Tested, reported, inferred</source>
        <translation>已实测、有资料佐证、推断</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>操作没有成功</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>没有成功。</translation>
    </message>
    <message>
        <source>That is %1 a second.</source>
        <translation>平均每秒 %1 次。</translation>
    </message>
    <message>
        <source>That is no proxy address. Write it as http://HOST:PORT, http://USER:PASSWORD@HOST:PORT or socks5h://HOST:PORT, with a password&apos;s / ? # and spaces percent-encoded.</source>
        <translation>这不是有效的代理地址。请写成 http://主机:端口、http://用户名:密码@主机:端口 或 socks5h://主机:端口；密码中的 / ? # 和空格须用百分号编码。</translation>
    </message>
    <message>
        <source>That is no server address. Give a host of your SSH settings, or a line such as: ssh -p 16489 root@host. Leave the password out; it is asked for next.</source>
        <translation>这不是服务器地址。请填 SSH 配置里的主机名，或这样一行：ssh -p 16489 root@host。不要带上密码，稍后会再问你。</translation>
    </message>
    <message>
        <source>That needs a GPU and nvcc, and this option is for the CPU. The rest of the environment works.</source>
        <translation>这需要显卡和 nvcc，而此方案只用 CPU。环境的其余部分可正常使用。</translation>
    </message>
    <message>
        <source>That needs nvcc %1 with GCC %2 or older, and conda-forge has nvcc only from CUDA 12 on. Install the CUDA %1 toolkit from NVIDIA&apos;s archive into /usr/local/cuda-%1, and plan again. The rest of the environment works.</source>
        <translation>这需要 nvcc %1 和不高于 %2 的 GCC，而 conda-forge 只有 CUDA 12 及以后的 nvcc。请从 NVIDIA 官网存档下载 CUDA %1 工具包，安装到 /usr/local/cuda-%1 后重新生成方案。环境的其余部分可正常使用。</translation>
    </message>
    <message>
        <source>That port does not speak SOCKS. Try its address with http:// in front.</source>
        <translation>该端口不是 SOCKS 代理。请把地址开头改成 http:// 再试。</translation>
    </message>
    <message>
        <source>That port speaks SOCKS, not HTTP. Give the proxy program&apos;s HTTP port.</source>
        <translation>该端口是 SOCKS 代理，不是 HTTP 代理。请填写代理软件的 HTTP 端口。</translation>
    </message>
    <message>
        <source>That takes CUDA %1 or later.</source>
        <translation>这需要 CUDA %1 或更高版本。</translation>
    </message>
    <message>
        <source>That was not accepted.</source>
        <translation>刚才输入的不对。</translation>
    </message>
    <message>
        <source>The %1 gave NaN or infinity.</source>
        <translation>%1的结果出现了 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>The %1 gave wrong numbers (relative error %2).</source>
        <translation>%1的结果是错的（相对误差 %2）。</translation>
    </message>
    <message>
        <source>The %1 has compute capability %2.</source>
        <translation>%1 的算力是 %2。</translation>
    </message>
    <message>
        <source>The Bazel that was downloaded does not match its checksum, so it was deleted. Try again, or use another mirror.</source>
        <translation>下载到的 Bazel 与校验和不符，已删除。请重试，或换一个镜像。</translation>
    </message>
    <message>
        <source>The C and C++ compiler. It is needed only for what has to be compiled on this machine.</source>
        <translation>C 和 C++ 编译器。只有需要在本机编译时才用得到。</translation>
    </message>
    <message>
        <source>The C++ compiler is too new for this CUDA toolkit.</source>
        <translation>C++ 编译器对这个 CUDA 工具包来说太新了。</translation>
    </message>
    <message>
        <source>The CUDA compiler, nvcc, is of another version than the CUDA that PyTorch was built with.</source>
        <translation>CUDA 编译器 nvcc 的版本与 PyTorch 编译时所用的 CUDA 版本不一致。</translation>
    </message>
    <message>
        <source>The GPU below is read from Slurm&apos;s names, and its driver is assumed to be recent. A short job can find out both: click &quot;Ask a node&quot;, or add --ask-node.</source>
        <translation>下面的显卡是根据 Slurm 里的名称推断的，驱动则假定为较新的版本。提交一个小作业就能查明：点“到节点上实测”，或加上 --ask-node。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory.</source>
        <translation>显卡的显存不够用了。</translation>
    </message>
    <message>
        <source>The NLTK data set %1 has not been downloaded.</source>
        <translation>还没有下载 NLTK 数据 %1。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old for this CUDA version, or there is none.</source>
        <translation>NVIDIA 驱动对这个 CUDA 版本来说太旧，或者根本没有安装驱动。</translation>
    </message>
    <message>
        <source>The NVIDIA driver was updated or has failed, and its parts no longer fit together.</source>
        <translation>NVIDIA 驱动被更新过或出了故障，它的各个部分已不匹配。</translation>
    </message>
    <message>
        <source>The README suggests this, in %1</source>
        <translation>README 建议在 %1 中运行</translation>
    </message>
    <message>
        <source>The README suggests, in %1: %2</source>
        <translation>README 建议在 %1 中运行：%2</translation>
    </message>
    <message>
        <source>The Windows drive %1: is not mounted in WSL. Copy the files to another drive, or run: sudo mkdir -p %2 &amp;&amp; sudo mount -t drvfs %1: %2</source>
        <translation>Windows 的 %1: 盘没有挂载到 WSL。请把文件复制到别的盘，或运行：sudo mkdir -p %2 &amp;&amp; sudo mount -t drvfs %1: %2</translation>
    </message>
    <message>
        <source>The addresses of &quot;%1&quot; must be a list in square brackets, even if there is only one.</source>
        <translation>“%1”的地址必须写成方括号括起来的列表，即使只有一个也是如此。</translation>
    </message>
    <message>
        <source>The authors install their own copy from %1, which is missing. The index&apos;s package of this name may be another.</source>
        <translation>作者装的是他们自己放在 %1 的版本，但那里现在没有。软件源上的同名包可能不是同一个。</translation>
    </message>
    <message>
        <source>The basic library of a Linux system. Its version comes with your Linux release, and limits how new a ready-made package can be.</source>
        <translation>Linux 系统的基础库。它的版本由你的 Linux 发行版决定，也决定了能装多新的预编译包。</translation>
    </message>
    <message>
        <source>The best sources are filled in above. Save to use them.</source>
        <translation>已在上方填入最佳下载源，保存后即可使用。</translation>
    </message>
    <message>
        <source>The big library that the code builds its neural network with, such as TensorFlow or PyTorch.</source>
        <translation>代码用来搭建神经网络的大型库，比如 TensorFlow 或 PyTorch。</translation>
    </message>
    <message>
        <source>The build %1 is on its maker&apos;s own index, not on the ordinary one.</source>
        <translation>%1 这个构建只在官方自己的软件源上，普通软件源里没有。</translation>
    </message>
    <message>
        <source>The build does not have the CUDA or Python settings that ./configure should give it.</source>
        <translation>编译过程没有拿到本应由 ./configure 提供的 CUDA 或 Python 设置。</translation>
    </message>
    <message>
        <source>The build failed. What has been compiled is kept for the next try.</source>
        <translation>编译失败。已编译的部分会保留，供下次继续使用。</translation>
    </message>
    <message>
        <source>The build may run out of memory: it can take %1, and the machine has %2.</source>
        <translation>编译时内存可能不够：最多会用到 %1，而本机只有 %2。</translation>
    </message>
    <message>
        <source>The catalog does not know the generation of the %1.</source>
        <translation>兼容性数据里没有 %1 所属的这一代显卡。</translation>
    </message>
    <message>
        <source>The catalog does not know the lock&apos;s build of %1 %2. The checks after the install will show whether it works.</source>
        <translation>兼容性数据里没有锁定文件所用的 %1 %2 构建。能不能用，要看安装后的验证结果。</translation>
    </message>
    <message>
        <source>The catalog does not know which JAX releases work on this card.</source>
        <translation>兼容性数据里没有记录哪些 JAX 版本能用这块显卡。</translation>
    </message>
    <message>
        <source>The catalog has no facts on GPU builds of %1 for this machine.</source>
        <translation>兼容性数据里没有 %1 适用于这台机器的 GPU 版本信息。</translation>
    </message>
    <message>
        <source>The catalog has no release of %1 that matches %2.</source>
        <translation>兼容性数据里没有符合 %2 的 %1 版本。</translation>
    </message>
    <message>
        <source>The catalog has no report of NVIDIA&apos;s TensorFlow 1.15 build working on this card.</source>
        <translation>没有资料表明 NVIDIA 版 TensorFlow 1.15 能在这块显卡上运行。</translation>
    </message>
    <message>
        <source>The channels do not offer these packages or builds. A file exported on another system or long ago often names such builds.</source>
        <translation>这些频道里没有所要求的依赖包或构建。在别的系统上或很久以前导出的文件常有这种问题。</translation>
    </message>
    <message>
        <source>The check ended without a result.</source>
        <translation>检查结束了，但没有给出结果。</translation>
    </message>
    <message>
        <source>The checkpoint was saved with another release of transformers: 4.31 stopped saving position_ids.</source>
        <translation>这个 checkpoint 是用另一个版本的 transformers 保存的：从 4.31 起不再保存 position_ids。</translation>
    </message>
    <message>
        <source>The checks</source>
        <translation>环境检查</translation>
    </message>
    <message>
        <source>The classic stack of 2019 for your own old code: CUDA 10.0 and cuDNN 7.6 inside the environment.</source>
        <translation>2019 年的经典组合，用来跑你自己的老代码：CUDA 10.0 和 cuDNN 7.6 都装在环境里。</translation>
    </message>
    <message>
        <source>The code and the installed %1 disagree about the argument %2. The code was probably written for another version.</source>
        <translation>代码与已安装的 %1 在参数 %2 上不一致。代码很可能是为另一个版本编写的。</translation>
    </message>
    <message>
        <source>The code asks for a GPU number that this machine lacks. It can use a GPU that is there instead.</source>
        <translation>代码指定的 GPU 编号在这台机器上不存在，可以改用现有的 GPU。</translation>
    </message>
    <message>
        <source>The code could not be converted from Python 2, which takes a Python from 3.6 to 3.12. Nothing was changed.</source>
        <translation>无法把代码从 Python 2 转换过来，转换需要 Python 3.6 至 3.12。没有改动任何文件。</translation>
    </message>
    <message>
        <source>The code demands CUDA, and this environment is for the CPU. What asks for CUDA can run on the CPU instead, without a change to the code.</source>
        <translation>代码写死了要用 CUDA，而这个环境只用 CPU。不用改代码，就可以把这些计算转到 CPU 上。</translation>
    </message>
    <message>
        <source>The code expects step() to return five values, as gym does from version 0.26 on.</source>
        <translation>代码期望 step() 返回五个值，gym 从 0.26 起才是这样。</translation>
    </message>
    <message>
        <source>The code imports it.</source>
        <translation>代码导入了它。</translation>
    </message>
    <message>
        <source>The code is written in Python 2, which no release for this machine has. It is converted to Python 3.</source>
        <translation>代码是用 Python 2 写的，而适合这台机器的版本都不支持它，所以转换为 Python 3。</translation>
    </message>
    <message>
        <source>The code is written in Python 2.</source>
        <translation>代码是用 Python 2 写的。</translation>
    </message>
    <message>
        <source>The code may use parts of torchvision such as transforms.Scale and model_urls, which are gone.</source>
        <translation>代码可能用到 transforms.Scale、model_urls 等 torchvision 已移除的内容。</translation>
    </message>
    <message>
        <source>The code must be ported first. The trial run offers that.</source>
        <translation>代码需要先迁移。试跑时会提供迁移方案。</translation>
    </message>
    <message>
        <source>The code needs no converting for this environment. Only the compat-v1 option does.</source>
        <translation>这个环境不需要转换代码，只有 compat-v1 方案才需要。</translation>
    </message>
    <message>
        <source>The code opens a window, and there is no display. It can go on without showing it.</source>
        <translation>代码要弹出窗口，但这里没有图形界面。可以不显示窗口，继续运行。</translation>
    </message>
    <message>
        <source>The code or its files need a newer %1 than the installed one.</source>
        <translation>代码或它的文件需要比已安装版本更新的 %1。</translation>
    </message>
    <message>
        <source>The code or one of its packages relies on something that later Pythons changed.</source>
        <translation>代码或它的某个依赖包依赖于新版 Python 已经改掉的行为。</translation>
    </message>
    <message>
        <source>The code refuses to start without CUDA, and this environment is for the CPU. It can be told that there is a GPU, and then run on the CPU.</source>
        <translation>代码检测不到 CUDA 就拒绝启动，而这个环境只用 CPU。可以让它通过这项检测，实际仍在 CPU 上运行。</translation>
    </message>
    <message>
        <source>The code relies on how older versions of %1 behaved, and the installed one has changed that.</source>
        <translation>代码依赖旧版 %1 的行为，而已安装的版本改变了这种行为。</translation>
    </message>
    <message>
        <source>The code seems written for %1 on Python %2. The wizard ports it so that it computes the same, and lists each rule before the install. The same seed can still give other numbers.</source>
        <translation>这份代码看起来是为 %1 和 Python %2 写的。向导会迁移代码并保持计算不变，安装前会列出每条规则。相同的随机种子仍可能得到不同的数值。</translation>
    </message>
    <message>
        <source>The code starts more data loader workers than this machine has memory for. Fewer can be used.</source>
        <translation>代码开启的数据加载进程太多，这台机器的内存不够用。可以减少进程数。</translation>
    </message>
    <message>
        <source>The code starts, and needs data that is not here.</source>
        <translation>代码能启动，但缺少数据。</translation>
    </message>
    <message>
        <source>The code uses %1, which exists only in %2 %3.</source>
        <translation>代码用到了 %1，而它只存在于 %2 %3 中。</translation>
    </message>
    <message>
        <source>The code uses no framework that the wizard knows.</source>
        <translation>代码没有用到向导认识的框架。</translation>
    </message>
    <message>
        <source>The code uses something that came with a later Python.</source>
        <translation>代码用到了更新版本的 Python 才有的特性。</translation>
    </message>
    <message>
        <source>The code was written for Keras 2. It gets that, as tf-keras, in place of Keras 3.</source>
        <translation>代码是为 Keras 2 写的，所以用 tf-keras（即 Keras 2）代替 Keras 3。</translation>
    </message>
    <message>
        <source>The code was written for TensorFlow 1. &quot;import tensorflow&quot; gives it compat.v1, with graphs and sessions.</source>
        <translation>代码是为 TensorFlow 1 写的。“import tensorflow”得到的将是 compat.v1，计算图和 Session 照常可用。</translation>
    </message>
    <message>
        <source>The code was written for older releases. This port keeps what it computes, and each change says why.</source>
        <translation>这份代码是为旧版本写的。这次迁移不改变它的计算，每处修改都写明了原因。</translation>
    </message>
    <message>
        <source>The code writes into a folder that does not exist. Such folders can be made when they are needed.</source>
        <translation>代码要写入的文件夹不存在。可以在需要时自动创建。</translation>
    </message>
    <message>
        <source>The code&apos;s own autograd functions may be objects, which newer PyTorch no longer calls.</source>
        <translation>代码中自定义的 autograd 函数可能是旧式写法，新版 PyTorch 不再支持。</translation>
    </message>
    <message>
        <source>The code, or a library of its time, may use inner parts of PyTorch such as torch._six, which are gone.</source>
        <translation>代码或同时期的库可能用到 torch._six 等已移除的 PyTorch 内部模块。</translation>
    </message>
    <message>
        <source>The code, or a library of its time, may use names such as inspect.getargspec that Python has dropped.</source>
        <translation>代码或同时期的库可能用到 inspect.getargspec 等 Python 已移除的名称。</translation>
    </message>
    <message>
        <source>The code, or a library of its time, uses names such as np.float and np.asscalar that NumPy has dropped.</source>
        <translation>代码或同时期的库用到了 np.float、np.asscalar 等 NumPy 已移除的名称。</translation>
    </message>
    <message>
        <source>The command needs a value from you in place of %1. Fill it in: %2</source>
        <translation>命令里的 %1 需要换成实际的值。请填好后运行：%2</translation>
    </message>
    <message>
        <source>The command that the job runs, such as: python train.py</source>
        <translation>作业要运行的命令，例如：python train.py</translation>
    </message>
    <message>
        <source>The command that trains</source>
        <translation>训练命令</translation>
    </message>
    <message>
        <source>The commands below have these mistakes put right.</source>
        <translation>下面的命令已经改正了这些错误。</translation>
    </message>
    <message>
        <source>The compiler is too old, or too new and strict, for this source code.</source>
        <translation>编译器对这份源代码来说太旧，或者太新、太严格。</translation>
    </message>
    <message>
        <source>The compute capability of the %1 is not known. Look it up and give it.</source>
        <translation>不知道 %1 的算力。请查到后手动指定。</translation>
    </message>
    <message>
        <source>The conda and pip commands and the patches in one script, which needs no wizard.</source>
        <translation>把 conda、pip 命令和补丁写成一个脚本，不用向导也能运行。</translation>
    </message>
    <message>
        <source>The conda packages could not be chosen. Either conda-forge cannot be reached, or it lacks one of them.</source>
        <translation>conda 依赖解析失败。可能是连不上 conda-forge，也可能是它没有其中某个包。</translation>
    </message>
    <message>
        <source>The conda packages could not be downloaded. Check the network, then try again.</source>
        <translation>conda 包下载失败。请检查网络后重试。</translation>
    </message>
    <message>
        <source>The conda packages could not be installed. If the network failed, try again: what was downloaded is kept.</source>
        <translation>conda 包安装失败。如果是网络问题，请重试，已下载的内容会保留。</translation>
    </message>
    <message>
        <source>The connection goes through a proxy that does not work. Old pip also fails when the proxy&apos;s address starts with https://.</source>
        <translation>连接经过了一个不可用的代理。另外，代理地址以 https:// 开头时，旧版 pip 也会失败。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. The work goes on there. Connecting again…</source>
        <translation>与 %1 的连接断开了。那边的任务仍在继续，正在重连…</translation>
    </message>
    <message>
        <source>The connection was refused, which is normal until this node is started. If it is running, check its TF_CONFIG and its firewall.</source>
        <translation>连接被拒绝；节点还没启动时这是正常的。如果它已在运行，请检查它的 TF_CONFIG 和防火墙。</translation>
    </message>
    <message>
        <source>The cuDNN or CUDA library that was loaded is not the version that the framework was built for.</source>
        <translation>实际加载的 cuDNN 或 CUDA 库不是框架编译时对应的版本。</translation>
    </message>
    <message>
        <source>The date of its newest Python file.</source>
        <translation>取最新的 Python 文件的日期。</translation>
    </message>
    <message>
        <source>The disk is full, or your quota on it is used up. Free some space, for example with &quot;repro-wizard clean&quot;, then try again: what was finished is kept.</source>
        <translation>磁盘已满，或者你的配额用完了。请先腾出一些空间（比如运行“repro-wizard clean”）再重试，已完成的部分会保留。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space and try again.</source>
        <translation>磁盘已满。请腾出空间后重试。</translation>
    </message>
    <message>
        <source>The disk of %1 is full. Repro Wizard needs about 250 MB in your home folder there, and each environment some gigabytes. Free some space, and connect again.</source>
        <translation>%1 的磁盘满了。复现向导在那边的主目录里需要约 250 MB，每个环境还要几 GB。请腾出空间后重新连接。</translation>
    </message>
    <message>
        <source>The disk, or your quota on it, is full.</source>
        <translation>磁盘已满，或你的磁盘配额已用完。</translation>
    </message>
    <message>
        <source>The doctor is still working. Stop it? An unfinished repair is undone.</source>
        <translation>诊断还在进行。要停止吗？没做完的修复会被撤销。</translation>
    </message>
    <message>
        <source>The download cache has been cleared, which freed %1.</source>
        <translation>下载缓存已清理，腾出了 %1。</translation>
    </message>
    <message>
        <source>The download cache holds %1; clearing it frees %2.</source>
        <translation>下载缓存占用 %1，清理后可腾出 %2。</translation>
    </message>
    <message>
        <source>The download cache holds edited files. Clear it, and install again.</source>
        <translation>下载缓存里有被改过的文件。请清空缓存后重新安装。</translation>
    </message>
    <message>
        <source>The download cache is being cleared. Try again in a moment.</source>
        <translation>正在清理下载缓存，请稍后再试。</translation>
    </message>
    <message>
        <source>The download cache is empty.</source>
        <translation>下载缓存是空的。</translation>
    </message>
    <message>
        <source>The download saved a sign-in or error page in place of the data. Open the link in a browser and download the file from there.</source>
        <translation>下载到的是登录页或错误页，而不是数据。请在浏览器中打开链接，从那里下载文件。</translation>
    </message>
    <message>
        <source>The driver cannot compile GPU code (error %1), which some builds need. Unset CUDA_DISABLE_PTX_JIT, or install the driver again.</source>
        <translation>驱动无法编译 GPU 代码（错误 %1），而有些构建版本需要这个功能。请取消设置 CUDA_DISABLE_PTX_JIT，或重装驱动。</translation>
    </message>
    <message>
        <source>The driver did not give the compute capability, so it comes from the card&apos;s name or PCI id.</source>
        <translation>驱动没有给出算力，这里是根据显卡名称或 PCI ID 查到的。</translation>
    </message>
    <message>
        <source>The driver finds no GPU. The card may be disabled or too new for this driver; on a cluster, ask for a GPU node.</source>
        <translation>驱动找不到显卡。可能是显卡被禁用，或驱动太旧；如果在集群上，请先申请 GPU 节点。</translation>
    </message>
    <message>
        <source>The driver hung, crashed or refused when it was asked to compute.</source>
        <translation>让驱动做计算时，它卡住、崩溃或拒绝了请求。</translation>
    </message>
    <message>
        <source>The driver is installed but not loaded. Restart the computer; if that does not help, install the driver again and check Secure Boot.</source>
        <translation>驱动已安装但没有加载。请重启电脑；如果仍不行，请重装驱动并检查安全启动（Secure Boot）。</translation>
    </message>
    <message>
        <source>The driver lists the GPU, but CUDA does not work (error %1).</source>
        <translation>驱动能列出 GPU，但 CUDA 无法使用（错误 %1）。</translation>
    </message>
    <message>
        <source>The driver was updated, but the old one is still loaded. Restart the computer.</source>
        <translation>驱动已更新，但加载的还是旧驱动。请重启电脑。</translation>
    </message>
    <message>
        <source>The driver&apos;s library libcuda.so.1 was not found.</source>
        <translation>找不到驱动库 libcuda.so.1。</translation>
    </message>
    <message>
        <source>The driver&apos;s library libnvidia-ml.so is missing. Install the NVIDIA driver again.</source>
        <translation>缺少驱动自带的 libnvidia-ml.so。请重装 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>The earlier clone is used, since it could not be brought up to date.</source>
        <translation>没能更新到最新，沿用之前克隆的代码。</translation>
    </message>
    <message>
        <source>The edit to %1 stays, but no export carries it. A patch needs a Python package&apos;s text file, its original, and no password in the change.</source>
        <translation>对 %1 的修改仍然保留，但不会随导出带走。只有 Python 包里的文本文件、能找到原文件、改动里又不含密码时，才能做成补丁。</translation>
    </message>
    <message>
        <source>The edits to your project stay, and the original files will be kept in %1.</source>
        <translation>对项目的修改会保留，原始文件将保存在 %1。</translation>
    </message>
    <message>
        <source>The environment already has this fix, so the log may be an old one.</source>
        <translation>环境里已经有这项修复了，这份日志可能是旧的。</translation>
    </message>
    <message>
        <source>The environment at %1 is half removed. Finish that first: %2</source>
        <translation>%1 的环境只删除了一半。请先把它删完：%2</translation>
    </message>
    <message>
        <source>The environment came with patches for the project&apos;s code.</source>
        <translation>这个环境附带了针对项目代码的补丁。</translation>
    </message>
    <message>
        <source>The environment is as it was.</source>
        <translation>环境已恢复原样。</translation>
    </message>
    <message>
        <source>The environment is incomplete. Missing, or failing to import: %1.</source>
        <translation>环境不完整。这些包缺失或无法导入：%1。</translation>
    </message>
    <message>
        <source>The environment is installed, but a check failed.</source>
        <translation>环境已安装，但有检查未通过。</translation>
    </message>
    <message>
        <source>The error</source>
        <translation>报错信息</translation>
    </message>
    <message>
        <source>The export includes what was changed by hand.</source>
        <translation>导出的内容包含手动做的改动。</translation>
    </message>
    <message>
        <source>The file ends in the middle of a record: a download or copy stopped early, or the disk was full. Download or generate it again.</source>
        <translation>文件在一条记录的中途就结束了：下载或复制提前中断，或者磁盘已满。请重新下载或生成。</translation>
    </message>
    <message>
        <source>The file is a Git LFS pointer or a web page, saved in place of the real data.</source>
        <translation>这个文件只是 Git LFS 指针或一个网页，并不是真正的数据。</translation>
    </message>
    <message>
        <source>The file names in %1 are not UTF-8, and were read as %2.</source>
        <translation>%1 中的文件名不是 UTF-8 编码，已按 %2 读取。</translation>
    </message>
    <message>
        <source>The file starts with nothing but zeros: space was set aside and the data never arrived. Download or generate it again.</source>
        <translation>文件开头全是零：空间已经分配，数据却没有写入。请重新下载或生成。</translation>
    </message>
    <message>
        <source>The fix changes your own file. You can undo it here.</source>
        <translation>这项修复会改动你自己的文件，之后可以在这里撤销。</translation>
    </message>
    <message>
        <source>The fix changes:</source>
        <translation>修复将做以下改动：</translation>
    </message>
    <message>
        <source>The folder for new environments</source>
        <translation>存放新环境的文件夹</translation>
    </message>
    <message>
        <source>The folder that holds your data</source>
        <translation>数据所在的文件夹</translation>
    </message>
    <message>
        <source>The framework finds no GPU. Check the driver with &quot;repro-wizard detect&quot;; on a cluster, verify on a GPU node.</source>
        <translation>框架找不到显卡。请用“repro-wizard detect”检查驱动；如果在集群上，请到 GPU 节点上验证。</translation>
    </message>
    <message>
        <source>The framework.</source>
        <translation>深度学习框架。</translation>
    </message>
    <message>
        <source>The full log is in %1</source>
        <translation>完整日志：%1</translation>
    </message>
    <message>
        <source>The graphics card. It trains neural networks many times faster than the CPU, the main processor. The wizard can set up NVIDIA cards only.</source>
        <translation>也就是显卡。用它训练神经网络比用 CPU（中央处理器）快很多倍。向导只能配置 NVIDIA 显卡。</translation>
    </message>
    <message>
        <source>The index gives no upload times, so the wizard&apos;s own release dates were used. Rare packages are not limited by date.</source>
        <translation>软件源不提供上传时间，因此改用向导自带的发布日期；冷门的包不受日期限制。</translation>
    </message>
    <message>
        <source>The index has no build of %1 for CUDA %2, so it cannot use the GPU. Its makers may have one.</source>
        <translation>软件源里没有 %1 的 CUDA %2 版，所以它用不了 GPU。官方可能另有提供。</translation>
    </message>
    <message>
        <source>The index has no package of that name.</source>
        <translation>软件源里没有这个包。</translation>
    </message>
    <message>
        <source>The install at %1 is not finished. Resume it with: %2</source>
        <translation>%1 的安装尚未完成。继续安装请运行：%2</translation>
    </message>
    <message>
        <source>The install is still running. Stop it? What is finished is kept, and you can resume later.</source>
        <translation>安装还在进行。要停止吗？已完成的部分会保留，以后可以继续。</translation>
    </message>
    <message>
        <source>The install runs on this login node. Checks, trials and runs are jobs.</source>
        <translation>安装在这个登录节点上进行；检查、试跑和训练都以作业方式提交。</translation>
    </message>
    <message>
        <source>The installed %1 has no %2. The code was probably written for another version.</source>
        <translation>已安装的 %1 里没有 %2。代码很可能是为另一个版本编写的。</translation>
    </message>
    <message>
        <source>The installed %1 is too new for %2 %3.</source>
        <translation>已安装的 %1 对 %2 %3 来说太新了。</translation>
    </message>
    <message>
        <source>The installed %1 is too new for TensorFlow 1.</source>
        <translation>已安装的 %1 对 TensorFlow 1 来说太新了。</translation>
    </message>
    <message>
        <source>The installed %1 was built for a later %2 than %3.</source>
        <translation>已安装的 %1 是为比 %3 更新的 %2 编译的。</translation>
    </message>
    <message>
        <source>The installed build has no code for this generation of GPU.</source>
        <translation>已安装的版本不包含这一代显卡的代码。</translation>
    </message>
    <message>
        <source>The installed build of %1 is for the CPU only, and the code asks for a GPU.</source>
        <translation>安装的 %1 是仅支持 CPU 的版本，而代码要求使用显卡。</translation>
    </message>
    <message>
        <source>The installer gives a notice and carries on.</source>
        <translation>这是安装工具的提示，安装会继续进行。</translation>
    </message>
    <message>
        <source>The interpreter. It sets the environment&apos;s variables by itself.</source>
        <translation>解释器。它会自动设置这个环境的变量。</translation>
    </message>
    <message>
        <source>The key of %1 is not the one that it had before, so the wizard did not connect. Someone may be listening in, or the server was set up anew. If its owner confirms the change, delete the old key at %2 and try again.</source>
        <translation>%1 的主机密钥和以前不一样，所以向导没有连接。可能有人在窃听，也可能是服务器重装过。如果管理员确认密钥换过，请删除 %2 处的旧密钥后重试。</translation>
    </message>
    <message>
        <source>The lab&apos;s store</source>
        <translation>实验室共享库</translation>
    </message>
    <message>
        <source>The lab&apos;s store is %1.</source>
        <translation>实验室共享库是 %1。</translation>
    </message>
    <message>
        <source>The lab&apos;s store is not used, because others than its owner can change %1.</source>
        <translation>没有使用实验室共享库，因为除所有者之外还有别人能修改 %1。</translation>
    </message>
    <message>
        <source>The last change to the code: commit %1, &quot;%2&quot;.</source>
        <translation>代码的最后一次实质修改：提交 %1，“%2”。</translation>
    </message>
    <message>
        <source>The last release for TensorFlow 1.</source>
        <translation>支持 TensorFlow 1 的最后一个版本。</translation>
    </message>
    <message>
        <source>The last release.</source>
        <translation>最后发布的版本。</translation>
    </message>
    <message>
        <source>The likeliest ways to start it:</source>
        <translation>最可能的启动方式：</translation>
    </message>
    <message>
        <source>The lines above do not port the code. Only the wizard&apos;s own install does.</source>
        <translation>上面的命令不会迁移代码，只有用向导安装才会。</translation>
    </message>
    <message>
        <source>The list of packages was made on Python 2.</source>
        <translation>这份依赖清单是在 Python 2 下导出的。</translation>
    </message>
    <message>
        <source>The lock names these packages</source>
        <translation>锁定文件里列出了这些包</translation>
    </message>
    <message>
        <source>The lock&apos;s packages are for %1 processors, and this machine has %2.</source>
        <translation>锁定文件里的依赖包适用于 %1 处理器，而这台机器是 %2。</translation>
    </message>
    <message>
        <source>The lock&apos;s packages do not use this GPU. Starting from the project or recipe instead may give: %1.</source>
        <translation>锁定文件里的依赖包用不上这块显卡。改从项目或配方开始，也许可以得到：%1。</translation>
    </message>
    <message>
        <source>The lock&apos;s packages need glibc %1, and this system has %2.</source>
        <translation>锁定文件里的依赖包需要 glibc %1，而这个系统是 %2。</translation>
    </message>
    <message>
        <source>The log %1 could not be opened: %2</source>
        <translation>无法打开日志 %1：%2</translation>
    </message>
    <message>
        <source>The log could not be read: %1</source>
        <translation>无法读取日志：%1</translation>
    </message>
    <message>
        <source>The log is empty. Errors often go to standard error: save them too, as in python train.py &gt; log.txt 2&gt;&amp;1</source>
        <translation>日志是空的。报错通常输出到标准错误，请把它也保存下来，例如 python train.py &gt; log.txt 2&gt;&amp;1</translation>
    </message>
    <message>
        <source>The log names no GPU, so this machine&apos;s %1 was assumed.</source>
        <translation>日志里没有提到显卡型号，因此按本机的 %1 来判断。</translation>
    </message>
    <message>
        <source>The login for %1 is not included. To download from there, supply your own, as in ~/.netrc.</source>
        <translation>其中不含 %1 的登录信息。要从那里下载，请自行提供，例如写在 ~/.netrc 中。</translation>
    </message>
    <message>
        <source>The login script on %1 printed this, which does no harm here but breaks scp and rsync: %2</source>
        <translation>%1 的登录脚本输出了下面的内容，这对向导没有影响，但会让 scp 和 rsync 出错：%2</translation>
    </message>
    <message>
        <source>The logs of its runs are kept in %1.</source>
        <translation>训练日志保留在 %1。</translation>
    </message>
    <message>
        <source>The loss became NaN or infinite, so the model is not learning. Check the data and the learning rate.</source>
        <translation>损失变成了 NaN 或无穷大，模型没有在学习。请检查数据和学习率。</translation>
    </message>
    <message>
        <source>The loss fell from %1 to %2.</source>
        <translation>损失从 %1 降到了 %2。</translation>
    </message>
    <message>
        <source>The loss is drawn here as it comes.</source>
        <translation>损失曲线会实时画在这里。</translation>
    </message>
    <message>
        <source>The loss took a plain number as pos_weight. Newer PyTorch takes only a tensor.</source>
        <translation>这个损失函数的 pos_weight 以前可以是普通数值，新版 PyTorch 只接受张量。</translation>
    </message>
    <message>
        <source>The loss went from %1 to %2, so it has not fallen in this short time.</source>
        <translation>损失从 %1 变为 %2，这么短的时间里还没有下降。</translation>
    </message>
    <message>
        <source>The machine seems to have run out of main memory (RAM).</source>
        <translation>机器的内存（不是显存）似乎不够用了。</translation>
    </message>
    <message>
        <source>The menu entry is written, but only WSL 2 shows Linux programs in the Windows Start menu.</source>
        <translation>菜单项已写入，但只有 WSL 2 才会在 Windows 开始菜单里显示 Linux 程序。</translation>
    </message>
    <message>
        <source>The menu entry is written, but the Windows Start menu does not look in your Linux home folder by itself. Put these two lines into the file .wslgconfig in your Windows user folder, then run &quot;wsl --shutdown&quot; in PowerShell:

%1

Or, if you may use sudo:

%2</source>
        <translation>菜单项已写入，但 Windows 开始菜单不会自动查看你的 Linux 主目录。请把下面两行写进 Windows 用户文件夹下的 .wslgconfig 文件，再在 PowerShell 里运行“wsl --shutdown”：

%1

如果你能用 sudo，也可以运行：

%2</translation>
    </message>
    <message>
        <source>The menu entry starts Repro Wizard from another folder. Add it again to start this copy.</source>
        <translation>菜单项启动的是另一个文件夹里的复现向导。重新添加即可改为启动这一份。</translation>
    </message>
    <message>
        <source>The message asks for %1 %2, and another version is installed.</source>
        <translation>报错要求 %1 %2，而安装的是别的版本。</translation>
    </message>
    <message>
        <source>The module %1 is not installed in this environment.</source>
        <translation>这个环境里没有安装模块 %1。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; comes from the log, and a package of that name may be a stranger&apos;s.</source>
        <translation>包名“%1”取自日志，同名的包可能出自陌生人之手。</translation>
    </message>
    <message>
        <source>The name %1 is not known. Check its spelling, and whether it needs the campus network or a VPN.</source>
        <translation>找不到主机 %1。请检查拼写，以及是否需要校园网或 VPN。</translation>
    </message>
    <message>
        <source>The nearest release to %1 that fits the code and can still be had.</source>
        <translation>在适配代码且仍能获取的版本中，最接近 %1。</translation>
    </message>
    <message>
        <source>The nearest release to %1 that works here. The code may need small changes, and results may differ slightly.</source>
        <translation>在这台机器上可用、且最接近 %1 的版本。代码可能需要少量修改，结果可能略有不同。</translation>
    </message>
    <message>
        <source>The newest build in its list of packages.</source>
        <translation>取依赖清单中最新的构建时间。</translation>
    </message>
    <message>
        <source>The newest release that fits the code and its date.</source>
        <translation>适配代码及其日期的最新版本。</translation>
    </message>
    <message>
        <source>The newest release that fits the code.</source>
        <translation>适配代码的最新版本。</translation>
    </message>
    <message>
        <source>The newest tensorflow-gpu is only a notice that the package was renamed.</source>
        <translation>最新的 tensorflow-gpu 只是一条“已改名”的通知。</translation>
    </message>
    <message>
        <source>The official source</source>
        <translation>官方源</translation>
    </message>
    <message>
        <source>The oldest %1 with a build for this card is %2.</source>
        <translation>支持这块显卡的最旧 %1 版本是 %2。</translation>
    </message>
    <message>
        <source>The original Transformer code from &quot;Attention Is All You Need&quot;, on TensorFlow 1.15.</source>
        <translation>《Attention Is All You Need》的原版 Transformer 代码，基于 TensorFlow 1.15。</translation>
    </message>
    <message>
        <source>The pack %1 holds %2, which its lock does not name, so it is not installed.</source>
        <translation>离线包 %1 里有 %2，但它的锁定文件没有列出，所以不予安装。</translation>
    </message>
    <message>
        <source>The pack %1 is damaged or cut short (%2). Copy it again.</source>
        <translation>离线包 %1 已损坏或不完整（%2）。请重新复制一份。</translation>
    </message>
    <message>
        <source>The package %1 is needed here, and is not installed.</source>
        <translation>这里需要依赖包 %1，而它没有安装。</translation>
    </message>
    <message>
        <source>The package called apex on the index is not NVIDIA&apos;s.</source>
        <translation>软件源上名为 apex 的依赖包并不是 NVIDIA 的那个。</translation>
    </message>
    <message>
        <source>The package files that you edited are kept in %1.</source>
        <translation>你改过的包文件保存在 %1。</translation>
    </message>
    <message>
        <source>The package imports %1 while it is being built, and pip builds it where %1 is not installed.</source>
        <translation>这个依赖包在构建时要导入 %1，而 pip 构建它的地方没有安装 %1。</translation>
    </message>
    <message>
        <source>The package index does not offer %1 for this Python and system.</source>
        <translation>软件源没有提供适用于这个 Python 和系统的 %1。</translation>
    </message>
    <message>
        <source>The package index has nothing called %1 for this Python and system.</source>
        <translation>软件源里没有适用于这个 Python 和系统的 %1。</translation>
    </message>
    <message>
        <source>The packages could not be changed.</source>
        <translation>无法更换依赖包。</translation>
    </message>
    <message>
        <source>The packages in the lab&apos;s store could not be installed.</source>
        <translation>没能安装实验室共享库里的包。</translation>
    </message>
    <message>
        <source>The packages that it needs</source>
        <translation>需要的包</translation>
    </message>
    <message>
        <source>The part of CUDA that multiplies matrices. When CUDA is too old for a GPU, this is often where the error shows.</source>
        <translation>CUDA 中负责矩阵乘法的部分。CUDA 对显卡来说太旧时，报错往往出在这里。</translation>
    </message>
    <message>
        <source>The patch &quot;%1&quot; does not fit: its text is not ASCII, and %2 is not UTF-8.</source>
        <translation>补丁“%1”不适用：它含有非 ASCII 文字，而 %2 不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>The patch &quot;%1&quot; does not fit: its text must occur once in %2, and occurs %3 times.</source>
        <translation>补丁“%1”打不上：要替换的内容应在 %2 中恰好出现一次，实际出现了 %3 次。</translation>
    </message>
    <message>
        <source>The patch &quot;%1&quot; does not fit: the package has no file %2.</source>
        <translation>补丁“%1”打不上：包里没有文件 %2。</translation>
    </message>
    <message>
        <source>The pip of Python %1 cannot choose packages for another kind of processor. Run the wizard on that machine.</source>
        <translation>Python %1 的 pip 无法为另一种处理器挑选依赖包。请在那台机器上运行向导。</translation>
    </message>
    <message>
        <source>The pip of Python 2.7 cannot use a proxy whose address begins with https://.</source>
        <translation>Python 2.7 的 pip 无法使用地址以 https:// 开头的代理。</translation>
    </message>
    <message>
        <source>The pip packages could not be chosen. Either the index cannot be reached, or no set of versions fits together.</source>
        <translation>pip 依赖解析失败。可能是连不上 pip 源，也可能是各个包的版本互相冲突。</translation>
    </message>
    <message>
        <source>The pip packages could not be gathered. If the network failed, try again.</source>
        <translation>pip 包收集失败。如果是网络问题，请重试。</translation>
    </message>
    <message>
        <source>The pip packages could not be installed. If the network failed, try again: what was downloaded is kept.</source>
        <translation>pip 包安装失败。如果是网络问题，请重试，已下载的内容会保留。</translation>
    </message>
    <message>
        <source>The plan: %1</source>
        <translation>方案：%1</translation>
    </message>
    <message>
        <source>The port that this node should listen on is taken, often by an earlier run.</source>
        <translation>本节点要监听的端口已被占用，占用者常常是上一次运行。</translation>
    </message>
    <message>
        <source>The program found no working NVIDIA driver or GPU.</source>
        <translation>程序没有找到可用的 NVIDIA 驱动或显卡。</translation>
    </message>
    <message>
        <source>The program may not write to, read or run a file or folder.</source>
        <translation>程序没有权限写入、读取或运行某个文件或文件夹。</translation>
    </message>
    <message>
        <source>The program tries to open a window, and there is no usable display.</source>
        <translation>程序想打开窗口，但没有可用的显示环境。</translation>
    </message>
    <message>
        <source>The project does not say where to get it.</source>
        <translation>项目里没有说明从哪里获取。</translation>
    </message>
    <message>
        <source>The project has %1 of large data: %2.</source>
        <translation>项目里有 %1 的大文件：%2。</translation>
    </message>
    <message>
        <source>The project is no longer at %1.</source>
        <translation>项目已不在 %1。</translation>
    </message>
    <message>
        <source>The project is still being read. Stop reading it?</source>
        <translation>还在读取项目。要停止读取吗？</translation>
    </message>
    <message>
        <source>The project lists it.</source>
        <translation>项目列出了它。</translation>
    </message>
    <message>
        <source>The project says so.</source>
        <translation>项目中写明了。</translation>
    </message>
    <message>
        <source>The project says:</source>
        <translation>项目里的相关说明：</translation>
    </message>
    <message>
        <source>The project&apos;s code imports %1, and will fail without it.</source>
        <translation>项目代码导入了 %1，卸载后会报错。</translation>
    </message>
    <message>
        <source>The project&apos;s code was not run, because it could change your files: this system offers neither an overlay nor Landlock to protect them, and the project is too large to copy.</source>
        <translation>未运行项目代码，因为它可能改动你的文件：此系统无法用 overlay 或 Landlock 保护这些文件，而项目又太大，无法复制。</translation>
    </message>
    <message>
        <source>The project&apos;s own modules</source>
        <translation>项目自己的模块</translation>
    </message>
    <message>
        <source>The project&apos;s package versions do not fit together, and %1 looser requests did not help. The log names the packages that clash: leave one out, or choose its version yourself.</source>
        <translation>项目要求的包版本互相冲突，放宽了 %1 次仍然无解。日志里列出了冲突的包：请去掉其中一个，或自己指定它的版本。</translation>
    </message>
    <message>
        <source>The proxy %1, from %2, answers.</source>
        <translation>代理 %1（来源：%2）有响应。</translation>
    </message>
    <message>
        <source>The proxy %1, from %2, does not work.</source>
        <translation>代理 %1（来源：%2）不可用。</translation>
    </message>
    <message>
        <source>The proxy wants a user name and password, or refuses the ones given. Write it as http://USER:PASSWORD@HOST:PORT.</source>
        <translation>代理需要用户名和密码，或不接受所给的用户名和密码。请写成 http://用户名:密码@主机:端口。</translation>
    </message>
    <message>
        <source>The proxy&apos;s address begins with https://, which asks for an encrypted line to the proxy itself. Few proxies offer one, and old pip cannot use one. Write http:// there; downloads stay encrypted.</source>
        <translation>代理地址以 https:// 开头，表示与代理本身建立加密连接。很少有代理支持这样做，旧版 pip 也不支持。请改成 http://，下载内容仍然是加密的。</translation>
    </message>
    <message>
        <source>The quotes around the value belong to the shell. In the variable itself, the value must start with a brace.</source>
        <translation>值两端的引号是写给 shell 的。变量本身的值必须以花括号开头。</translation>
    </message>
    <message>
        <source>The records are sound, but read as they are they give &quot;corrupted record at 0&quot;. Pass the compression_type shown to TFRecordDataset, or unpack the file.</source>
        <translation>记录完好，但直接读取会报“corrupted record at 0”。请把所示的 compression_type 传给 TFRecordDataset，或先解压文件。</translation>
    </message>
    <message>
        <source>The rehearsal did not finish in %1 seconds, and all its nodes were stopped. Close busy programs and try again, or allow longer with &quot;repro-wizard cluster --rehearse --time-limit&quot;.</source>
        <translation>演练没能在 %1 秒内完成，所有节点都已停止。请关闭占用资源的程序后重试，或用“repro-wizard cluster --rehearse --time-limit”放宽时限。</translation>
    </message>
    <message>
        <source>The rehearsal ended without a result.</source>
        <translation>演练结束了，但没有给出结果。</translation>
    </message>
    <message>
        <source>The rehearsal trained: TensorFlow %1 can run a cluster in this environment.</source>
        <translation>演练成功：TensorFlow %1 可以在这个环境中运行集群。</translation>
    </message>
    <message>
        <source>The rehearsal was not started. This system allows no private network, and without one anybody nearby could reach TensorFlow&apos;s servers, which take no password. Rehearse on your own computer instead.</source>
        <translation>没有开始演练。这个系统不允许建立私有网络，而 TensorFlow 的服务端不设密码，同一网络里的任何人都能连上。请在你自己的电脑上演练。</translation>
    </message>
    <message>
        <source>The rehearsal&apos;s %1 failed, so all its nodes were stopped. Check that TensorFlow works in this environment. The cause: %2</source>
        <translation>演练中的 %1 出错，所有节点都已停止。请确认 TensorFlow 在这个环境中能正常使用。原因：%2</translation>
    </message>
    <message>
        <source>The repository holds several.</source>
        <translation>这个仓库里有多个项目。</translation>
    </message>
    <message>
        <source>The requirements contradict each other, so no set of versions meets them all.</source>
        <translation>各项依赖要求互相矛盾，没有一组版本能同时满足。</translation>
    </message>
    <message>
        <source>The requirements name a folder on the machine where a conda package was built.</source>
        <translation>依赖列表里写的是当初构建 conda 包的那台机器上的目录。</translation>
    </message>
    <message>
        <source>The result could not be written: %1</source>
        <translation>无法写出结果：%1</translation>
    </message>
    <message>
        <source>The run could not be started in %1.</source>
        <translation>无法在 %1 中启动任务。</translation>
    </message>
    <message>
        <source>The same release, built for another CUDA version. The code needs no change.</source>
        <translation>版本相同，只是换成对应另一个 CUDA 的安装包，代码无需修改。</translation>
    </message>
    <message>
        <source>The script is in %1</source>
        <translation>脚本已保存到 %1</translation>
    </message>
    <message>
        <source>The second framework, %1, moves to %2 or later. The code that uses it is not ported.</source>
        <translation>第二个框架 %1 改用 %2 或更新的版本。用到它的代码不会被迁移。</translation>
    </message>
    <message>
        <source>The server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>The server could not be told to stop.</source>
        <translation>没能通知服务器停止。</translation>
    </message>
    <message>
        <source>The server has no internet: let it download through this computer</source>
        <translation>服务器不能上网：借本机的网络下载</translation>
    </message>
    <message>
        <source>The server refused the download. The address is out of date, or needs a login.</source>
        <translation>服务器拒绝了下载：地址已失效，或者需要登录。</translation>
    </message>
    <message>
        <source>The server took the connection, but then did nothing. Its login script may be waiting for input.</source>
        <translation>服务器接受了连接，之后却没有任何反应。它的登录脚本可能在等待输入。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate was not accepted. It has expired, the clock is wrong, or the network inspects traffic.</source>
        <translation>服务器的证书没有通过验证：可能是证书过期、系统时间不对，或网络在检查流量。</translation>
    </message>
    <message>
        <source>The server&apos;s stay, so your changes are not used there. On the command line, --replace-changed sends yours.</source>
        <translation>服务器上的版本保持不变，所以你的修改在那边不会生效。命令行下可以加上 --replace-changed 来上传你的版本。</translation>
    </message>
    <message>
        <source>The setting that tells TensorFlow which machines train together, and which of them this one is. The chief leads, workers compute, and parameter servers hold the weights.</source>
        <translation>告诉 TensorFlow 哪些机器一起训练、本机是其中哪一台的设置。chief 负责协调，worker 负责计算，参数服务器（ps）保存权重。</translation>
    </message>
    <message>
        <source>The settings are written, but the command &quot;code&quot; was not found. Open %1 in VS Code yourself.</source>
        <translation>设置已写好，但没有找到“code”命令。请自己用 VS Code 打开 %1。</translation>
    </message>
    <message>
        <source>The settings ask for more GPUs or processes than this machine offers.</source>
        <translation>设置所要求的显卡数或进程数超过了这台机器能提供的数量。</translation>
    </message>
    <message>
        <source>The shapes of two tensors do not fit. Check the input size, the number of classes and the checkpoint.</source>
        <translation>两个张量的形状不匹配。请检查输入尺寸、类别数和所用的检查点。</translation>
    </message>
    <message>
        <source>The shared memory, /dev/shm, is too small for the data loader&apos;s workers.</source>
        <translation>共享内存 /dev/shm 太小，不够数据加载进程使用。</translation>
    </message>
    <message>
        <source>The shell removes the double quotes inside this value. Put single quotes around the whole of it: TF_CONFIG=&apos;{…}&apos;.</source>
        <translation>shell 会去掉这个值里面的双引号。请用单引号把整个值括起来：TF_CONFIG=&apos;{…}&apos;。</translation>
    </message>
    <message>
        <source>The source of %1 (%2) failed.</source>
        <translation>%1的下载源（%2）出了问题。</translation>
    </message>
    <message>
        <source>The spaCy model %1 is not installed.</source>
        <translation>没有安装 spaCy 模型 %1。</translation>
    </message>
    <message>
        <source>The submodule %1 is missing.</source>
        <translation>缺少子模块 %1。</translation>
    </message>
    <message>
        <source>The system software through which programs reach the GPU. A new driver also runs old CUDA versions, but an old one cannot run the newest. Under WSL, install it in Windows only.</source>
        <translation>程序通过它来使用显卡的系统软件。新驱动也能运行旧版 CUDA，旧驱动却运行不了最新的 CUDA。使用 WSL 时，只需在 Windows 里安装。</translation>
    </message>
    <message>
        <source>The task&apos;s index is %1, but counting starts at 0, so the last %2 is number %3.</source>
        <translation>task 的 index 是 %1，但编号从 0 开始，最后一个 %2 的编号是 %3。</translation>
    </message>
    <message>
        <source>The task&apos;s index is in quotes. Estimator accepts that, but other code may not; remove them.</source>
        <translation>task 的 index 带了引号。Estimator 可以接受，其他代码则未必；请去掉引号。</translation>
    </message>
    <message>
        <source>The task&apos;s index must be a whole number from 0, not %1.</source>
        <translation>task 的 index 必须是从 0 开始的整数，不能是 %1。</translation>
    </message>
    <message>
        <source>The task&apos;s type is &quot;%1&quot;, but the cluster has no such node. Use one of the cluster&apos;s roles.</source>
        <translation>task 的 type 是“%1”，但集群里没有这种节点。请使用集群中已有的角色。</translation>
    </message>
    <message>
        <source>The tool that builds TensorFlow from its source code. Each TensorFlow release accepts only certain versions of it.</source>
        <translation>从源码编译 TensorFlow 的工具。TensorFlow 的每个版本只接受特定版本的 Bazel。</translation>
    </message>
    <message>
        <source>The tool that installs Python packages from PyPI, the public collection of them. The wizard mostly uses uv, which does the same job faster.</source>
        <translation>从 PyPI（公共的 Python 包仓库）安装包的工具。向导大多改用 uv，功能相同，速度更快。</translation>
    </message>
    <message>
        <source>The trial stops the command.</source>
        <translation>试跑到此为止，正在停止命令。</translation>
    </message>
    <message>
        <source>The vendor&apos;s rebuild of the old API for newer GPUs. The code should run unchanged, on newer packages.</source>
        <translation>厂商为新显卡重新编译的旧接口版本。代码一般无需修改，但依赖包比论文所用的新。</translation>
    </message>
    <message>
        <source>The version of the download %1 cannot be told from its name.</source>
        <translation>无法从文件名判断 %1 的版本。</translation>
    </message>
    <message>
        <source>The versions that it runs on, and why.</source>
        <translation>代码要用哪些版本，以及为什么。</translation>
    </message>
    <message>
        <source>The wanted package has no conda build for this environment&apos;s Python.</source>
        <translation>所需的依赖包没有适用于这个环境的 Python 版本的 conda 构建。</translation>
    </message>
    <message>
        <source>The wizard does all this for you. To do it yourself, type these lines.</source>
        <translation>这些都由向导替你完成。想自己动手的话，依次输入下面几行。</translation>
    </message>
    <message>
        <source>The wizard does not know how to build TensorFlow %1. Choose a release from 1.0 to 2.21.</source>
        <translation>向导不知道如何编译 TensorFlow %1。请选择 1.0 到 2.21 之间的版本。</translation>
    </message>
    <message>
        <source>The wizard does not know which version of %1 would do.</source>
        <translation>向导不知道 %1 的哪个版本可用。</translation>
    </message>
    <message>
        <source>The wizard finds the line that matters and says what to do. The log goes nowhere but to the machine that you work on.</source>
        <translation>向导会找出关键的那一行，并告诉你怎么办。日志只在你正在使用的机器上分析，不会发往别处。</translation>
    </message>
    <message>
        <source>The wizard found no way to start this code. Give its folder and its command.</source>
        <translation>向导没有找到这份代码的启动方式。请指定它的文件夹和命令。</translation>
    </message>
    <message>
        <source>The wizard has no computing test for this framework.</source>
        <translation>向导没有针对该框架的计算测试。</translation>
    </message>
    <message>
        <source>The wizard has no further fix that it can make by itself.</source>
        <translation>向导没有其他可以自动完成的修复了。</translation>
    </message>
    <message>
        <source>The year of the paper in the README.</source>
        <translation>取 README 中论文的年份。</translation>
    </message>
    <message>
        <source>Theano compiles its GPU code while running, with a CUDA toolkit and libgpuarray that you install by hand.</source>
        <translation>Theano 在运行时才编译 GPU 代码，需要你手动安装 CUDA Toolkit 和 libgpuarray。</translation>
    </message>
    <message>
        <source>Theano&apos;s GPU library cannot read a compute capability of 10 or more, and no longer gets updates.</source>
        <translation>Theano 的 GPU 库无法识别 10 及以上的算力，而且已停止更新。</translation>
    </message>
    <message>
        <source>There is no GPU number %1. This machine has %2, counted from 0.</source>
        <translation>没有编号为 %1 的显卡。这台机器共有 %2 块，从 0 开始编号。</translation>
    </message>
    <message>
        <source>There is no change to undo.</source>
        <translation>没有可以撤销的改动。</translation>
    </message>
    <message>
        <source>There is no chief. MultiWorkerMirroredStrategy needs none, but a plain Estimator refuses to start; for that, make one worker the chief.</source>
        <translation>没有 chief。MultiWorkerMirroredStrategy 不需要它，但普通的 Estimator 会拒绝启动；这种情况下请把一个 worker 改为 chief。</translation>
    </message>
    <message>
        <source>There is no display to open the window on.

%1

Everything also works on the command line:
  repro-wizard plan --recipe tensor2tensor
  repro-wizard --help</source>
        <translation>没有可以打开窗口的图形显示。

%1

所有功能也都能在命令行里使用：
  repro-wizard plan --recipe tensor2tensor
  repro-wizard --help</translation>
    </message>
    <message>
        <source>There is no environment made by Repro Wizard at %1.</source>
        <translation>%1 不是复现向导创建的环境。</translation>
    </message>
    <message>
        <source>There is no export format &quot;%1&quot;. The formats are: %2.</source>
        <translation>没有“%1”这种导出格式。可用的格式：%2。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;. Choose the folder that holds your data.</source>
        <translation>文件夹“%1”不存在。请选择数据所在的文件夹。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot; here. The options are: %2.</source>
        <translation>这里没有“%1”这个方案。可选方案：%2。</translation>
    </message>
    <message>
        <source>There is no partition &quot;%1&quot;. Choose one of: %2.</source>
        <translation>没有名为“%1”的分区。可选的有：%2。</translation>
    </message>
    <message>
        <source>There is no partition to choose: this machine has no Slurm, or sinfo does not answer.</source>
        <translation>没有分区可选：这台机器没有 Slurm，或者 sinfo 没有响应。</translation>
    </message>
    <message>
        <source>There is no ready-made Bazel %1 for %2. Give the path of one that you have built.</source>
        <translation>%2 上没有现成的 Bazel %1。请自行编译后指定其路径。</translation>
    </message>
    <message>
        <source>There is no ready-made build for this Python, and building from source needs %1, which is missing.</source>
        <translation>这个 Python 版本没有现成的构建，而从源码编译需要 %1，系统里没有。</translation>
    </message>
    <message>
        <source>There is no room for a copy to go back to, so nothing was changed.</source>
        <translation>没有空间保存用于回退的副本，因此未做任何改动。</translation>
    </message>
    <message>
        <source>There is not enough disk space: about %1 is needed, and %2 has %3 free.</source>
        <translation>磁盘空间不足：约需 %1，而 %2 只剩 %3。</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>没有需要改动的地方。</translation>
    </message>
    <message>
        <source>These compiled files were in the project already, and were not replaced: %1. If they do not import, delete them and install the project again with pip.</source>
        <translation>项目中原本就有这些编译好的文件，它们未被替换：%1。如果无法导入，请删除它们，再用 pip 重新安装项目。</translation>
    </message>
    <message>
        <source>These files could not be read as Python, so they were not converted: %1</source>
        <translation>以下文件无法按 Python 解析，所以没有转换：%1</translation>
    </message>
    <message>
        <source>These files were changed both here and on the server: %1.</source>
        <translation>这些文件在本机和服务器上都被改过：%1。</translation>
    </message>
    <message>
        <source>These lines will fail, since no port is known for them: %1.</source>
        <translation>以下代码还没有迁移办法，运行到时会报错：%1。</translation>
    </message>
    <message>
        <source>These parts of tf.contrib have moved to other places in TensorFlow.</source>
        <translation>tf.contrib 的这些部分已移到 TensorFlow 的其他位置。</translation>
    </message>
    <message>
        <source>These places need changing by hand:</source>
        <translation>以下位置需要手动修改：</translation>
    </message>
    <message>
        <source>They are built into the framework, which has been imported.</source>
        <translation>这些库已内置在框架里，框架已成功导入。</translation>
    </message>
    <message>
        <source>This CUDA toolkit works with GCC up to version %1, and the compiler in use is newer.</source>
        <translation>这个 CUDA 工具包最高支持 GCC %1，而正在使用的编译器更新。</translation>
    </message>
    <message>
        <source>This Python belongs to the system, and pip may not change it.</source>
        <translation>这个 Python 属于操作系统，pip 不允许修改它。</translation>
    </message>
    <message>
        <source>This Python cannot load its SSL library, so it cannot download anything.</source>
        <translation>这个 Python 无法加载 SSL 库，因此什么都下载不了。</translation>
    </message>
    <message>
        <source>This Python was built without its part %1.</source>
        <translation>这个 Python 在编译时缺少了 %1 这一部分。</translation>
    </message>
    <message>
        <source>This TF_CONFIG depends on %1, which is known only when the code runs. Print the finished value there, and check that.</source>
        <translation>这个 TF_CONFIG 依赖 %1，它的值要到代码运行时才能确定。请在代码里打印出最终的值，再拿来检查。</translation>
    </message>
    <message>
        <source>This TF_CONFIG is valid. Nodes: %1, all on one machine.</source>
        <translation>这个 TF_CONFIG 有效。共 %1 个节点，都在同一台机器上。</translation>
    </message>
    <message>
        <source>This TF_CONFIG is valid. Nodes: %1.</source>
        <translation>这个 TF_CONFIG 有效。共 %1 个节点。</translation>
    </message>
    <message>
        <source>This TF_CONFIG may work, but read the warnings first.</source>
        <translation>这个 TF_CONFIG 也许能用，但请先看看警告。</translation>
    </message>
    <message>
        <source>This TF_CONFIG will not work as it is.</source>
        <translation>这个 TF_CONFIG 需要修改才能使用。</translation>
    </message>
    <message>
        <source>This TensorFlow passes symbolic shapes to NumPy, which NumPy refuses from version 1.20 on.</source>
        <translation>这个版本的 TensorFlow 会把符号形状传给 NumPy，而 NumPy 从 1.20 起拒绝这种用法。</translation>
    </message>
    <message>
        <source>This WSL 2 lacks WSLg, which shows Linux windows in Windows. On Windows 11, or Windows 10 from 21H2 on, remove any guiApplications=false from .wslconfig and run in PowerShell:
  wsl --update
  wsl --shutdown
On older Windows, start the X server VcXsrv with &quot;Disable access control&quot;, let only WSL reach it through the firewall, and run here:
  %1</source>
        <translation>这个 WSL 2 缺少负责在 Windows 里显示 Linux 窗口的 WSLg。在 Windows 11 或 21H2 及以上的 Windows 10 上，请删掉 .wslconfig 里的 guiApplications=false（如果有），再在 PowerShell 里运行：
  wsl --update
  wsl --shutdown
在更旧的 Windows 上，请启动 X 服务器 VcXsrv 并勾选“Disable access control”，在防火墙里只允许 WSL 访问它，再在这里运行：
  %1</translation>
    </message>
    <message>
        <source>This announces a change in a later version. With this version the code still runs.</source>
        <translation>这是对将来版本变化的预告，当前版本下代码仍能运行。</translation>
    </message>
    <message>
        <source>This answer is inferred: a fact behind it was neither measured nor found in a source.</source>
        <translation>该结论是推断出来的：其中有一项依据既没有实测，也没有资料来源。</translation>
    </message>
    <message>
        <source>This build is on the page that PaddlePaddle&apos;s installation guide names.</source>
        <translation>这个构建版本在飞桨安装指南给出的页面上。</translation>
    </message>
    <message>
        <source>This card is split up (MIG). A program gets one part of it, with less memory.</source>
        <translation>这块显卡被切分了（MIG），一个程序只能用其中一份，显存也更少。</translation>
    </message>
    <message>
        <source>This card needs cuDNN 8.7 or older. conda-forge only offers a newer one, so convolutions may fail.</source>
        <translation>这块显卡需要 cuDNN 8.7 或更老的版本，而 conda-forge 只有更新的，卷积可能会报错。</translation>
    </message>
    <message>
        <source>This change is not made, since the environment would lose %1.</source>
        <translation>没有做这项改动，因为环境会因此失去 %1。</translation>
    </message>
    <message>
        <source>This changes your own file, which --yes does not cover. Add --patch-project to agree.</source>
        <translation>这会改动你自己的文件，--yes 不包含此项。同意请加上 --patch-project。</translation>
    </message>
    <message>
        <source>This code is written for Python 2.</source>
        <translation>这段代码是为 Python 2 编写的。</translation>
    </message>
    <message>
        <source>This computer has no ssh. On Ubuntu: sudo apt install openssh-client</source>
        <translation>本机没有 ssh。在 Ubuntu 上请运行：sudo apt install openssh-client</translation>
    </message>
    <message>
        <source>This computer has not met %1 before, and nobody was there to accept its key. Connect once from the window or a terminal.</source>
        <translation>本机是第一次连接 %1，而当前无人确认它的主机密钥。请先在窗口或终端里连接一次。</translation>
    </message>
    <message>
        <source>This computer has not met %1 before. Its %2 key has the fingerprint %3. If that is the one that its owner gave you, or you trust this network, the key is remembered. Connect?</source>
        <translation>本机是第一次连接 %1，它的 %2 密钥指纹是 %3。如果这和管理员给你的一致，或者你信任当前网络，就会记住这个密钥。要连接吗？</translation>
    </message>
    <message>
        <source>This conda is too old to read today&apos;s package lists. The mirror is not the cause.</source>
        <translation>这个 conda 太旧，读不懂现在的软件包列表。问题不在镜像源。</translation>
    </message>
    <message>
        <source>This deletes the environment at %1, and frees %2.</source>
        <translation>这将删除位于 %1 的环境，释放 %2。</translation>
    </message>
    <message>
        <source>This environment has been begun already. Finished steps are kept.</source>
        <translation>这个环境之前已经开始安装，完成的步骤会保留。</translation>
    </message>
    <message>
        <source>This environment has no run &quot;%1&quot;.</source>
        <translation>这个环境没有任务“%1”。</translation>
    </message>
    <message>
        <source>This environment is installed already, and would only be checked again. Open it from the first page.</source>
        <translation>这个环境已经装好了，继续只会再检查一遍。请在首页直接打开它。</translation>
    </message>
    <message>
        <source>This environment was made at %1, and conda environments do not work once moved or copied. Move it back, or install it anew.</source>
        <translation>这个环境是在 %1 创建的，conda 环境移动或复制后无法使用。请移回原处，或重新安装。</translation>
    </message>
    <message>
        <source>This environment was not made for a project, so there is no code to port.</source>
        <translation>这个环境不是为某个项目创建的，所以没有可迁移的代码。</translation>
    </message>
    <message>
        <source>This error was not recognised. You can ask in a forum, with the report made for that.</source>
        <translation>没能识别这个错误。你可以带上为此生成的报告到论坛提问。</translation>
    </message>
    <message>
        <source>This export has more than one file. Add --output to write them all.</source>
        <translation>这次导出不止一个文件。加上 --output 才会全部写出。</translation>
    </message>
    <message>
        <source>This feature needs TensorBoard 1.15 or later.</source>
        <translation>这个功能需要 TensorBoard 1.15 或更高版本。</translation>
    </message>
    <message>
        <source>This feature needs the package %1, which is not installed.</source>
        <translation>这个功能需要依赖包 %1，而它没有安装。</translation>
    </message>
    <message>
        <source>This file or package was made for another Python or system.</source>
        <translation>这个文件或依赖包是为另一个 Python 版本或系统制作的。</translation>
    </message>
    <message>
        <source>This file was pickled by Python 2.</source>
        <translation>这个文件是用 Python 2 的 pickle 保存的。</translation>
    </message>
    <message>
        <source>This fix did not help, and was undone: %1</source>
        <translation>这项修复没有效果，已撤销：%1</translation>
    </message>
    <message>
        <source>This is WSL 1, which has no windows of its own and cannot use the GPU. To move to WSL 2, run in PowerShell:
  wsl --update
  wsl --set-version %1 2
To stay on WSL 1, start an X server such as VcXsrv in Windows, and run here:
  export DISPLAY=localhost:0</source>
        <translation>这是 WSL 1，它自己不能显示窗口，也不能用显卡。要换成 WSL 2，请在 PowerShell 里运行：
  wsl --update
  wsl --set-version %1 2
要继续用 WSL 1，请在 Windows 里启动 VcXsrv 等 X 服务器，再在这里运行：
  export DISPLAY=localhost:0</translation>
    </message>
    <message>
        <source>This is a binary file, not a log. Give the text that the failing command printed; if the log is compressed, unpack it first.</source>
        <translation>这是二进制文件，不是日志。请提供出错命令输出的文字；如果日志被压缩过，请先解压。</translation>
    </message>
    <message>
        <source>This is a lock or a pack, not a project. Give it to &quot;plan&quot; or &quot;install&quot;.</source>
        <translation>这是锁定文件或离线包，不是项目。请把它交给“plan”或“install”。</translation>
    </message>
    <message>
        <source>This is a plan: nothing has been installed or checked yet.</source>
        <translation>这只是方案，还没有安装或检查任何东西。</translation>
    </message>
    <message>
        <source>This is a small note that stands in for the data. Install git-lfs, then run &quot;git lfs pull&quot; in the repository.</source>
        <translation>这只是代替数据的一小段占位文本。请安装 git-lfs，然后在仓库中运行“git lfs pull”。</translation>
    </message>
    <message>
        <source>This is conda-forge&apos;s build, not Google&apos;s. Its recipe compiles code for this card, but no report of a run on one was found. The GPU check after the install will tell.</source>
        <translation>这是 conda-forge 的构建版本，并非 Google 官方发布。它的构建脚本包含这块显卡的代码，但尚未找到在这种显卡上跑通的报告。安装后的 GPU 检查会给出答案。</translation>
    </message>
    <message>
        <source>This is how TensorFlow notes that it has read the whole data set.</source>
        <translation>这是 TensorFlow 在表示数据集已经读完一遍。</translation>
    </message>
    <message>
        <source>This is printed while Python shuts down, after good runs too. If the run failed, the cause is further up.</source>
        <translation>这是 Python 退出时打印的，成功的运行也会出现。如果运行失败了，原因在更靠前的位置。</translation>
    </message>
    <message>
        <source>This is too long, or not text, so it cannot be a TF_CONFIG.</source>
        <translation>内容太长或者不是文本，不可能是 TF_CONFIG。</translation>
    </message>
    <message>
        <source>This looks like a bug in the code or in how it was started, not a fault of the environment.</source>
        <translation>这看起来是代码本身或启动方式的问题，不是环境故障。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>这台机器</translation>
    </message>
    <message>
        <source>This machine has no GPU. Give the compute capability of the one to build for.</source>
        <translation>本机没有显卡。请指定目标显卡的算力。</translation>
    </message>
    <message>
        <source>This machine has no usable NVIDIA GPU.</source>
        <translation>这台机器没有可用的 NVIDIA 显卡。</translation>
    </message>
    <message>
        <source>This old library asks for an executable stack, which glibc 2.41 and later refuse.</source>
        <translation>这个旧库要求可执行栈，而 glibc 2.41 及以后的版本会拒绝。</translation>
    </message>
    <message>
        <source>This only says which optional CPU instructions the build uses.</source>
        <translation>这只是在说明该版本用了哪些可选的 CPU 指令。</translation>
    </message>
    <message>
        <source>This path is too long for conda packages. Choose one of at most %1 bytes.</source>
        <translation>路径太长，conda 包无法使用。请选择不超过 %1 字节的路径。</translation>
    </message>
    <message>
        <source>This pip is too old to see the newer builds of %1.</source>
        <translation>这个 pip 太旧，看不到 %1 较新的构建。</translation>
    </message>
    <message>
        <source>This project&apos;s own checks have installed and run it.</source>
        <translation>本项目的测试实际安装并运行过。</translation>
    </message>
    <message>
        <source>This release does not work with older versions of the package.</source>
        <translation>这个版本不能搭配该包的旧版本使用。</translation>
    </message>
    <message>
        <source>This release has no ready-made code for this card, and one user reports that it fails there.</source>
        <translation>该版本没有为这块显卡预编译的代码，且有一位用户反馈运行失败。</translation>
    </message>
    <message>
        <source>This release has no ready-made code for this card, and reports do not show whether it works.</source>
        <translation>该版本没有为这块显卡预编译的代码，现有资料也看不出能否运行。</translation>
    </message>
    <message>
        <source>This release is older than the card, so training prints many warnings that mention &quot;ptxas&quot;. They are harmless.</source>
        <translation>这个版本比显卡老，训练时会刷出很多带“ptxas”字样的警告，不影响训练，可以忽略。</translation>
    </message>
    <message>
        <source>This release is older than this generation of cards, and fails at its first computation there.</source>
        <translation>这个版本比这一代显卡出得早，在上面第一次计算就会报错。</translation>
    </message>
    <message>
        <source>This release needs compute capability %1 or higher, so it cannot be built for %2.</source>
        <translation>此版本要求算力不低于 %1，无法为算力 %2 编译。</translation>
    </message>
    <message>
        <source>This release needs the package but does not ask for it.</source>
        <translation>该版本需要这个包，但没有声明依赖。</translation>
    </message>
    <message>
        <source>This release of %1 uses %2, which the code beside it does not have. The releases %3 do without it.</source>
        <translation>这个版本的 %1 用到了 %2，但与它搭配的代码里没有。%3 的版本不需要它。</translation>
    </message>
    <message>
        <source>This runs code from the packages, and then the project&apos;s own. Your files change only if you agree to a fix.</source>
        <translation>这会运行软件包里的代码，然后运行项目自己的代码。只有你同意某项修复时，才会改动你的文件。</translation>
    </message>
    <message>
        <source>This script calls tf.logging and tf.app, which TensorFlow 2 keeps only in compat.v1.</source>
        <translation>这个脚本调用了 tf.logging 和 tf.app，而 TensorFlow 2 只在 compat.v1 里保留了它们。</translation>
    </message>
    <message>
        <source>This script has Windows line ends, which Linux cannot run.</source>
        <translation>这个脚本使用 Windows 换行符，Linux 无法运行。</translation>
    </message>
    <message>
        <source>This script is written for several processes, and was started without the launcher that sets them up.</source>
        <translation>这个脚本是为多进程编写的，启动时却没有使用负责配置各进程的启动器。</translation>
    </message>
    <message>
        <source>This shell has not been set up for conda, or the environment&apos;s name is wrong or taken.</source>
        <translation>当前终端还没有为 conda 做好设置，或者环境名写错了、已被占用。</translation>
    </message>
    <message>
        <source>This shell uses &quot;%1&quot;. Type exit to leave it.</source>
        <translation>这个 shell 正在使用“%1”。输入 exit 退出。</translation>
    </message>
    <message>
        <source>This source release builds only with certain Bazel versions, and the installed one is not among them.</source>
        <translation>这个源码版本只能用特定版本的 Bazel 编译，而已安装的不在其中。</translation>
    </message>
    <message>
        <source>This step compiles C or C++ code, and no working compiler was found.</source>
        <translation>这一步要编译 C 或 C++ 代码，但没有找到可用的编译器。</translation>
    </message>
    <message>
        <source>This step compiles GPU code and needs the full CUDA toolkit. The libraries that come with a framework are not enough.</source>
        <translation>这一步要编译显卡代码，需要完整的 CUDA 工具包，框架自带的库不够用。</translation>
    </message>
    <message>
        <source>This takes a few seconds…</source>
        <translation>需要几秒钟…</translation>
    </message>
    <message>
        <source>This was worked out from the code. Change what you know better, or just go on.</source>
        <translation>以下内容是根据代码推断的。你更清楚的地方可以修改，也可以直接进入下一步。</translation>
    </message>
    <message>
        <source>Through Bazel&apos;s downloader configuration; the source is not changed.</source>
        <translation>通过 Bazel 自带的下载器配置，不改动源码。</translation>
    </message>
    <message>
        <source>To allow it, add --download.</source>
        <translation>如要允许，请加上 --download。</translation>
    </message>
    <message>
        <source>To go on without such files, download the project as a ZIP, or set GIT_LFS_SKIP_SMUDGE=1.</source>
        <translation>如果不需要这些文件，可以下载项目的 ZIP 包，或设置 GIT_LFS_SKIP_SMUDGE=1。</translation>
    </message>
    <message>
        <source>To go without it, choose &quot;No proxy&quot; under Sources, or add --proxy none.</source>
        <translation>如果不想使用它，请在“下载源”中选择“不使用代理”，或加上 --proxy none。</translation>
    </message>
    <message>
        <source>To rehearse, first install or open an environment that has TensorFlow.</source>
        <translation>要演练，请先安装或打开一个带 TensorFlow 的环境。</translation>
    </message>
    <message>
        <source>To run exactly %1 on a GPU, borrow or rent one of these: %2.</source>
        <translation>如果一定要用 GPU 跑 %1，可以借用或租用以下显卡：%2。</translation>
    </message>
    <message>
        <source>To see whether it trains: %1</source>
        <translation>想看看能不能训练：%1</translation>
    </message>
    <message>
        <source>To take the changes into the lock, keep them.</source>
        <translation>想把这些改动写进锁定文件，请选择保留（keep）。</translation>
    </message>
    <message>
        <source>Tools for building TensorFlow</source>
        <translation>TensorFlow 编译工具</translation>
    </message>
    <message>
        <source>Train a small model</source>
        <translation>训练一个小模型</translation>
    </message>
    <message>
        <source>Train a tiny Transformer</source>
        <translation>训练一个迷你 Transformer</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training command</source>
        <translation>训练命令</translation>
    </message>
    <message>
        <source>Training may run out of memory.</source>
        <translation>训练时可能内存不足。</translation>
    </message>
    <message>
        <source>Training steps: %1.</source>
        <translation>训练了 %1 步。</translation>
    </message>
    <message>
        <source>Trial run</source>
        <translation>试跑</translation>
    </message>
    <message>
        <source>Trial run, attempt %1</source>
        <translation>第 %1 次试跑</translation>
    </message>
    <message>
        <source>Trust and use it</source>
        <translation>信任并使用</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Try again with --allow-index %1 once that source can be reached, or do without it with --ignore-index %1.</source>
        <translation>请在能连上该源后用 --allow-index %1 重试，或用 --ignore-index %1 不使用它。</translation>
    </message>
    <message>
        <source>Try no other</source>
        <translation>不再换源</translation>
    </message>
    <message>
        <source>Trying again with a looser request.</source>
        <translation>放宽要求后重试。</translation>
    </message>
    <message>
        <source>Trying each address…</source>
        <translation>正在逐个尝试连接…</translation>
    </message>
    <message>
        <source>Trying it once more.</source>
        <translation>再试一次。</translation>
    </message>
    <message>
        <source>Tsinghua (TUNA)</source>
        <translation>清华大学（TUNA）</translation>
    </message>
    <message>
        <source>Tune for this CPU only</source>
        <translation>只针对本机 CPU 优化</translation>
    </message>
    <message>
        <source>Two copies of a system library, or a copy of the wrong version, got in each other&apos;s way.</source>
        <translation>同一个系统库出现了两份，或加载了错误的版本，彼此冲突。</translation>
    </message>
    <message>
        <source>Type or paste it here, or drop it on this page</source>
        <translation>在此输入或粘贴，也可以直接拖到本页</translation>
    </message>
    <message>
        <source>USTC</source>
        <translation>中国科学技术大学</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo the changes to my files</source>
        <translation>撤销对我的文件的改动</translation>
    </message>
    <message>
        <source>Undo the latest</source>
        <translation>撤销最近一次</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未装完</translation>
    </message>
    <message>
        <source>Unfinished, at %1</source>
        <translation>未完成，位于 %1</translation>
    </message>
    <message>
        <source>Uninstall every opencv package, then install exactly one.</source>
        <translation>请卸载所有 opencv 依赖包，然后只安装其中一个。</translation>
    </message>
    <message>
        <source>Uninstall it, and install NVIDIA&apos;s apex from its repository.</source>
        <translation>请卸载它，再从 NVIDIA 的代码仓库安装 apex。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Unpack the MuJoCo version that the message names into ~/.mujoco, and add its bin folder to LD_LIBRARY_PATH.</source>
        <translation>请把报错中指明的 MuJoCo 版本解压到 ~/.mujoco，并把它的 bin 目录加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>Unpack the packages</source>
        <translation>解开离线包</translation>
    </message>
    <message>
        <source>Unpacking: %1 files</source>
        <translation>正在解压：%1 个文件</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>Unsupported CPU</source>
        <translation>CPU 不受支持</translation>
    </message>
    <message>
        <source>Unsupported GPU</source>
        <translation>显卡不受支持</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver in Windows, then run &quot;wsl --update&quot; and &quot;wsl --shutdown&quot; in PowerShell.</source>
        <translation>请在 Windows 中更新 NVIDIA 驱动，然后在 PowerShell 中运行“wsl --update”和“wsl --shutdown”。</translation>
    </message>
    <message>
        <source>Update the driver (under WSL, the one in Windows), or use a build for an older CUDA.</source>
        <translation>请更新驱动（WSL 下更新的是 Windows 的驱动），或改用对应更旧 CUDA 的版本。</translation>
    </message>
    <message>
        <source>Upgrade it: pip install --upgrade %1</source>
        <translation>请升级它：pip install --upgrade %1</translation>
    </message>
    <message>
        <source>Use TensorFlow 1.5, or a build without AVX. If the CPU has AVX, update the Microsoft Visual C++ Redistributable.</source>
        <translation>请改用 TensorFlow 1.5 或不需要 AVX 的构建。如果 CPU 支持 AVX，请更新 Microsoft Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>Use a Python for which the package has a wheel, take it from conda-forge, or install %1.</source>
        <translation>请换用该依赖包提供 wheel 的 Python 版本、改从 conda-forge 安装，或安装 %1。</translation>
    </message>
    <message>
        <source>Use a Python from conda-forge, which is complete.</source>
        <translation>请改用 conda-forge 的 Python，它是完整的。</translation>
    </message>
    <message>
        <source>Use a Python from the time of that package, or take the package from conda-forge.</source>
        <translation>请使用与该依赖包同时期的 Python，或改从 conda-forge 安装它。</translation>
    </message>
    <message>
        <source>Use a build of the framework that has code for this card, or run on the CPU. repro-wizard plan lists the options.</source>
        <translation>请改用包含这块显卡代码的框架版本，或改用 CPU 运行。repro-wizard plan 会列出可选方案。</translation>
    </message>
    <message>
        <source>Use a build without them, such as TensorFlow 1.5 or one from conda-forge. In a virtual machine, pass the host&apos;s CPU features through.</source>
        <translation>请改用不需要这些指令的版本，例如 TensorFlow 1.5 或 conda-forge 的构建。在虚拟机中请开启宿主机 CPU 特性的透传。</translation>
    </message>
    <message>
        <source>Use a compiler from the time of the code. conda-forge has many, as gxx_linux-64=VERSION.</source>
        <translation>请使用与代码同时期的编译器。conda-forge 提供多个版本，写作 gxx_linux-64=版本号。</translation>
    </message>
    <message>
        <source>Use a fresh environment with packages from one source, and take foreign folders out of LD_LIBRARY_PATH.</source>
        <translation>请新建环境，依赖包尽量来自同一个来源，并从 LD_LIBRARY_PATH 中去掉无关目录。</translation>
    </message>
    <message>
        <source>Use a server…</source>
        <translation>使用服务器…</translation>
    </message>
    <message>
        <source>Use a smaller batch size or smaller inputs, and check with nvidia-smi that no other program holds the memory.</source>
        <translation>请减小批大小（batch size）或输入尺寸，并用 nvidia-smi 确认没有其他程序占着显存。</translation>
    </message>
    <message>
        <source>Use an older version of the package or conda-forge&apos;s build, or a newer system. Do not replace the system&apos;s glibc.</source>
        <translation>请改用该依赖包的旧版本或 conda-forge 的构建，或换用更新的系统。不要替换系统的 glibc。</translation>
    </message>
    <message>
        <source>Use fewer workers (num_workers=0). In Docker, add --shm-size=8g.</source>
        <translation>请减少加载进程数（num_workers=0）。在 Docker 中请加上 --shm-size=8g。</translation>
    </message>
    <message>
        <source>Use fewer workers or build jobs (MAX_JOBS=1) and smaller batches, or add swap space. Under WSL, raise the memory limit in .wslconfig.</source>
        <translation>请减少加载进程数或编译任务数（MAX_JOBS=1）并减小批大小，或增加交换空间。WSL 下可在 .wslconfig 中调高内存上限。</translation>
    </message>
    <message>
        <source>Use in PyCharm</source>
        <translation>在 PyCharm 中使用</translation>
    </message>
    <message>
        <source>Use that source with --allow-index %1, or do without it with --ignore-index %1. In the window, tick either on the page of what the code needs.</source>
        <translation>用 --allow-index %1 使用该源，或用 --ignore-index %1 不使用它。在窗口中，请到代码需求页面勾选其中一项。</translation>
    </message>
    <message>
        <source>Use the Bazel version that the message or the file .bazelversion names.</source>
        <translation>请使用报错信息或 .bazelversion 文件中指定的 Bazel 版本。</translation>
    </message>
    <message>
        <source>Use the Python version that the file was made for. In a wheel&apos;s name, cp37 means Python 3.7.</source>
        <translation>请使用该文件所对应的 Python 版本。wheel 文件名中的 cp37 表示 Python 3.7。</translation>
    </message>
    <message>
        <source>Use the strategy of the same name from tf.contrib.distribute.</source>
        <translation>请改用 tf.contrib.distribute 中的同名策略。</translation>
    </message>
    <message>
        <source>Use this computer</source>
        <translation>改用本机</translation>
    </message>
    <message>
        <source>User names and secrets were masked. Read the report once more before you post it.</source>
        <translation>用户名和密钥已被隐去。发帖前请再通读一遍报告。</translation>
    </message>
    <message>
        <source>Verdicts are for the machine below. An install still goes on this one.</source>
        <translation>结论针对的是下面这台机器，但安装仍在本机进行。</translation>
    </message>
    <message>
        <source>Verified on the GPU, but some of the project&apos;s imports fail.</source>
        <translation>已在显卡上验证，但项目有部分导入失败。</translation>
    </message>
    <message>
        <source>Verified on the GPU: its results match the CPU&apos;s.</source>
        <translation>已在 GPU 上验证：计算结果与 CPU 一致。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Version of %1</source>
        <translation>%1 的版本</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>VocabularyProcessor went with tf.contrib.learn. The environment supplies one that numbers words in the same way.</source>
        <translation>VocabularyProcessor 已随 tf.contrib.learn 一起移除。环境会补上一个，词的编号方式与原来相同。</translation>
    </message>
    <message>
        <source>WSL</source>
        <translation>WSL</translation>
    </message>
    <message>
        <source>WSL 1 cannot use any GPU. In PowerShell, find the distribution&apos;s name with &quot;wsl -l -v&quot;, then run &quot;wsl --set-version NAME 2&quot;.</source>
        <translation>WSL 1 用不了任何显卡。请在 PowerShell 中用“wsl -l -v”查看发行版名称，再运行“wsl --set-version 名称 2”。</translation>
    </message>
    <message>
        <source>WSL 1 gives no access to the GPU.</source>
        <translation>WSL 1 无法访问显卡。</translation>
    </message>
    <message>
        <source>WSL can hold it beside this one: run &quot;wsl --install -d Ubuntu-%1&quot; in PowerShell.</source>
        <translation>WSL 可以同时装多个系统：在 PowerShell 中运行“wsl --install -d Ubuntu-%1”即可。</translation>
    </message>
    <message>
        <source>WSL usually keeps its files on this Windows drive, so free some space there.</source>
        <translation>WSL 的文件通常存放在这个 Windows 盘上，请清理该盘的空间。</translation>
    </message>
    <message>
        <source>WSL&apos;s disk grows on that drive. Free some space, or set REPRO_WIZARD_WSL_NOT_ON_C=1 if you have moved WSL to another drive.</source>
        <translation>WSL 的虚拟磁盘占用的是该盘的空间。请清理空间；如果已把 WSL 迁移到其他盘，请设置 REPRO_WIZARD_WSL_NOT_ON_C=1。</translation>
    </message>
    <message>
        <source>WSLg, which shows Linux windows in Windows, is there but was not reached. Remove any line that sets DISPLAY from ~/.bashrc, and run:
  export DISPLAY=:0
If that does not help, run &quot;wsl --update&quot; and then &quot;wsl --shutdown&quot; in PowerShell.</source>
        <translation>负责在 Windows 里显示 Linux 窗口的 WSLg 已经有了，但没能连上。请删掉 ~/.bashrc 里设置 DISPLAY 的行，再运行：
  export DISPLAY=:0
如果还不行，请在 PowerShell 里依次运行“wsl --update”和“wsl --shutdown”。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Ways to start the code</source>
        <translation>代码的启动方式</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>What Repro Wizard found</source>
        <translation>复现向导的诊断</translation>
    </message>
    <message>
        <source>What cannot be kept equal</source>
        <translation>无法保持一致的地方</translation>
    </message>
    <message>
        <source>What do you want to run? Nothing is downloaded until you agree.</source>
        <translation>你想跑什么？在你确认之前不会下载任何东西。</translation>
    </message>
    <message>
        <source>What else would work</source>
        <translation>其他办法</translation>
    </message>
    <message>
        <source>What it runs</source>
        <translation>会运行什么</translation>
    </message>
    <message>
        <source>What no package put there is kept in %1: %2.</source>
        <translation>不属于任何软件包的内容会保留在 %1 中：%2。</translation>
    </message>
    <message>
        <source>What the code needs</source>
        <translation>代码的需求</translation>
    </message>
    <message>
        <source>What the terms mean</source>
        <translation>名词解释</translation>
    </message>
    <message>
        <source>What was changed by hand goes into the lock too: %1.</source>
        <translation>手动做的改动也会写进锁定文件：%1。</translation>
    </message>
    <message>
        <source>What was found decides which versions can work.</source>
        <translation>检测结果决定了哪些版本能用。</translation>
    </message>
    <message>
        <source>What was proved, and how to use and share it.</source>
        <translation>验证了什么，以及如何使用和分享。</translation>
    </message>
    <message>
        <source>What was running there goes on, and nothing is lost. Connect again to see it.</source>
        <translation>那边的任务仍在继续，不会丢失。重新连接即可查看。</translation>
    </message>
    <message>
        <source>What was there before is kept as %1</source>
        <translation>原有文件已保留为 %1</translation>
    </message>
    <message>
        <source>What you leave empty is worked out for you.</source>
        <translation>留空的项目由向导自动确定。</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Wheel</translation>
    </message>
    <message>
        <source>Which environment is the error from?</source>
        <translation>这个报错来自哪个环境？</translation>
    </message>
    <message>
        <source>Which releases run on this GPU</source>
        <translation>哪些版本能用这块显卡</translation>
    </message>
    <message>
        <source>Whichever suits the release</source>
        <translation>自动选择与框架匹配的版本</translation>
    </message>
    <message>
        <source>Whole-number tensors stayed whole when multiplied by a fraction. They now become floats, so a printed accuracy may gain decimals.</source>
        <translation>整数张量乘以小数以前仍是整数，现在会变成浮点数，所以打印出的准确率可能多出小数位。</translation>
    </message>
    <message>
        <source>Why did it fail?</source>
        <translation>为什么失败？</translation>
    </message>
    <message>
        <source>Why it is here</source>
        <translation>安装原因</translation>
    </message>
    <message>
        <source>Window functions have moved to scipy.signal.windows.</source>
        <translation>窗函数已移到 scipy.signal.windows。</translation>
    </message>
    <message>
        <source>Windows Subsystem for Linux, which runs Ubuntu inside Windows. WSL 2 can use an NVIDIA GPU; WSL 1 cannot.</source>
        <translation>适用于 Linux 的 Windows 子系统，可以在 Windows 里运行 Ubuntu。WSL 2 能用 NVIDIA 显卡，WSL 1 不能。</translation>
    </message>
    <message>
        <source>Windows could not load a library that a package needs.</source>
        <translation>Windows 无法加载某个依赖包所需的库。</translation>
    </message>
    <message>
        <source>Windows does not let WSL use the GPU. Update Windows and its NVIDIA driver, run &quot;wsl --update&quot;, and make sure the card is in WDDM mode, not TCC.</source>
        <translation>Windows 不允许 WSL 使用显卡。请更新 Windows 及其 NVIDIA 驱动，运行“wsl --update”，并确认显卡处于 WDDM 模式而不是 TCC 模式。</translation>
    </message>
    <message>
        <source>Windows or macOS added it when the data was copied. It holds no data, but a pattern such as train* can match it, which gives &quot;corrupted record at 0&quot;. Move it out of the folder, or delete it.</source>
        <translation>这是复制数据时 Windows 或 macOS 自动添加的文件。它不含数据，却可能被 train* 这样的通配符匹配到，导致“corrupted record at 0”。请把它移出文件夹或删除。</translation>
    </message>
    <message>
        <source>With 1.17 and later, every import prints a page of warnings.</source>
        <translation>1.17 及以上版本每次导入都会刷出一屏警告。</translation>
    </message>
    <message>
        <source>With CUDA %1 the compiler must be GCC %2. Give the path of one; shared servers often have several.</source>
        <translation>使用 CUDA %1 时，编译器必须是 GCC %2。请指定其路径；公用服务器上往往装有多个版本。</translation>
    </message>
    <message>
        <source>With NVIDIA driver %1 or later, %2 can use this GPU.</source>
        <translation>把 NVIDIA 驱动升级到 %1 或以上，%2 就能用这块显卡。</translation>
    </message>
    <message>
        <source>With NVIDIA driver %1 or later, installed in Windows and not in WSL, %2 can use this GPU.</source>
        <translation>在 Windows 里（不是 WSL 里）把 NVIDIA 驱动升级到 %1 或以上，%2 就能用这块显卡。</translation>
    </message>
    <message>
        <source>With TensorFlow 2&apos;s behaviour on, it builds other layers, and the decoder cannot load the trainer&apos;s checkpoints.</source>
        <translation>开启 TensorFlow 2 行为时它会改用另一套网络层，导致解码器读不了训练保存的 checkpoint。</translation>
    </message>
    <message>
        <source>With a distribution strategy, Estimator tests a Tensor that the model gave its Scaffold as ready_for_local_init_op. The addresses in TF_CONFIG and eager execution have nothing to do with it.</source>
        <translation>使用分布式策略时，Estimator 会对模型作为 ready_for_local_init_op 传给 Scaffold 的张量做真假判断。这与 TF_CONFIG 中的地址和 eager 模式都无关。</translation>
    </message>
    <message>
        <source>With administrator rights on Ubuntu: sudo apt install %1</source>
        <translation>在 Ubuntu 上有管理员权限时：sudo apt install %1</translation>
    </message>
    <message>
        <source>With conda and pip</source>
        <translation>用 conda 和 pip 安装</translation>
    </message>
    <message>
        <source>With gym 0.22 or later, every t2t command fails with &quot;&apos;NoneType&apos; object has no attribute &apos;copy&apos;&quot;.</source>
        <translation>gym 0.22 及以上版本会让所有 t2t 命令报错“&apos;NoneType&apos; object has no attribute &apos;copy&apos;”。</translation>
    </message>
    <message>
        <source>With this change %1 would not import (%2).</source>
        <translation>这样改动后 %1 将无法导入（%2）。</translation>
    </message>
    <message>
        <source>With this file, anyone can rebuild the environment with plain conda.</source>
        <translation>有了这个文件，别人只用 conda 就能重建同样的环境。</translation>
    </message>
    <message>
        <source>With this system&apos;s own headers, the build may stop at &quot;gettid&quot; in gRPC. conda-forge&apos;s GCC avoids that.</source>
        <translation>使用本系统的头文件时，编译可能在 gRPC 的“gettid”处出错。改用 conda-forge 的 GCC 可以避免。</translation>
    </message>
    <message>
        <source>Work in an environment and a folder of your own, without sudo. Close programs that use the file; a script may need chmod +x.</source>
        <translation>请在属于你自己的环境和文件夹中操作，不要用 sudo。关闭正在使用该文件的程序；脚本可能需要先 chmod +x。</translation>
    </message>
    <message>
        <source>Work on a server</source>
        <translation>在服务器上操作</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作节点（worker）</translation>
    </message>
    <message>
        <source>Working on %1</source>
        <translation>当前在 %1 上操作</translation>
    </message>
    <message>
        <source>Working on this computer</source>
        <translation>当前在本机操作</translation>
    </message>
    <message>
        <source>Working out the changes…</source>
        <translation>正在生成修改…</translation>
    </message>
    <message>
        <source>Works on CPU only, and some of the project&apos;s imports fail.</source>
        <translation>仅能在 CPU 上运行，且项目有部分导入失败。</translation>
    </message>
    <message>
        <source>Works on CPU only: the GPU could not be used.</source>
        <translation>仅可在 CPU 上运行：未能使用 GPU。</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>请留意</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>已写入：%1</translation>
    </message>
    <message>
        <source>Wrong Python version</source>
        <translation>Python 版本不对</translation>
    </message>
    <message>
        <source>Wrong package version</source>
        <translation>依赖包版本不对</translation>
    </message>
    <message>
        <source>You are logged in over SSH. Log in again with &quot;ssh -X&quot; from a Linux desktop or from WSL, or use a client with an X server, such as MobaXterm. The server needs xauth, and &quot;X11Forwarding yes&quot; in its sshd_config.</source>
        <translation>你是通过 SSH 登录的。请从 Linux 桌面或 WSL 用“ssh -X”重新登录，或改用自带 X 服务器的客户端（如 MobaXterm）。服务器上需要装有 xauth，且 sshd_config 里有“X11Forwarding yes”。</translation>
    </message>
    <message>
        <source>You are planning for another machine.</source>
        <translation>你正在为另一台机器做规划。</translation>
    </message>
    <message>
        <source>You asked for it.</source>
        <translation>由你指定。</translation>
    </message>
    <message>
        <source>You can cancel at any time and resume later.</source>
        <translation>随时可以取消，之后再继续。</translation>
    </message>
    <message>
        <source>You chose it.</source>
        <translation>由你指定。</translation>
    </message>
    <message>
        <source>You have no environments yet.</source>
        <translation>你还没有任何环境。</translation>
    </message>
    <message>
        <source>You left it out.</source>
        <translation>你已将它排除。</translation>
    </message>
    <message>
        <source>You may not use the GPU. Ask the administrator for access to /dev/nvidia*.</source>
        <translation>你没有使用显卡的权限。请联系管理员开放 /dev/nvidia*。</translation>
    </message>
    <message>
        <source>You may not write to %1, and configure must. Copy it to a folder of your own; do not use sudo.</source>
        <translation>configure 需要写入 %1，但你没有写权限。请把它复制到自己的文件夹，不要使用 sudo。</translation>
    </message>
    <message>
        <source>You may not write to %1. Choose another place for the environment.</source>
        <translation>你没有 %1 的写入权限。请为环境另选位置。</translation>
    </message>
    <message>
        <source>Your SSH hosts</source>
        <translation>你的 SSH 主机</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>你的选择</translation>
    </message>
    <message>
        <source>Your edits do not fit the packages as they are now: %1. The files that you edited are kept in %2.</source>
        <translation>你的修改不适用于现在的包：%1。你改过的文件保存在 %2。</translation>
    </message>
    <message>
        <source>Your environment</source>
        <translation>你的环境</translation>
    </message>
    <message>
        <source>Your environments</source>
        <translation>你的环境</translation>
    </message>
    <message>
        <source>Your environments keep working, but the next install downloads everything again. Clear it?</source>
        <translation>已有的环境不受影响，但下次安装要重新下载所有文件。要清理吗？</translation>
    </message>
    <message>
        <source>Your existing settings</source>
        <translation>沿用已有设置</translation>
    </message>
    <message>
        <source>Your other environments</source>
        <translation>你的其他环境</translation>
    </message>
    <message>
        <source>Your project&apos;s original files are in %1.</source>
        <translation>项目的原始文件在 %1。</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>全是零</translation>
    </message>
    <message>
        <source>a built-in recipe, or a recipe file</source>
        <translation>内置配方，或配方文件</translation>
    </message>
    <message>
        <source>a compute capability such as &quot;8.9&quot;, or null</source>
        <translation>算力（如 &quot;8.9&quot;）或 null</translation>
    </message>
    <message>
        <source>a conda-forge package such as &quot;cudnn=7.6&quot;</source>
        <translation>conda-forge 包（如 &quot;cudnn=7.6&quot;）</translation>
    </message>
    <message>
        <source>a date such as &quot;2019-10-16&quot;</source>
        <translation>日期（如 &quot;2019-10-16&quot;）</translation>
    </message>
    <message>
        <source>a folder inside the repository</source>
        <translation>仓库内的一个文件夹</translation>
    </message>
    <message>
        <source>a framework in the catalog, such as &quot;torch==1.7.1&quot;</source>
        <translation>已收录的框架（如 &quot;torch==1.7.1&quot;）</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>用方括号括起来的列表</translation>
    </message>
    <message>
        <source>a list with at least one entry</source>
        <translation>至少含一项的列表</translation>
    </message>
    <message>
        <source>a name of letters, digits, dots and hyphens</source>
        <translation>由字母、数字、点和连字符组成的名称</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a number from 1 to %1</source>
        <translation>1 到 %1 之间的数字</translation>
    </message>
    <message>
        <source>a number of seconds from 1 to 3600</source>
        <translation>1 到 3600 之间的秒数</translation>
    </message>
    <message>
        <source>a package&apos;s file name</source>
        <translation>依赖包的文件名</translation>
    </message>
    <message>
        <source>a package&apos;s name</source>
        <translation>依赖包的名称</translation>
    </message>
    <message>
        <source>a path inside the package, without &quot;..&quot;</source>
        <translation>包内的路径（不能含“..”）</translation>
    </message>
    <message>
        <source>a pip requirement such as &quot;numpy&lt;1.19&quot;</source>
        <translation>pip 依赖（如 &quot;numpy&lt;1.19&quot;）</translation>
    </message>
    <message>
        <source>a pip requirement, such as torch==1.7.1; overrules a project; repeatable</source>
        <translation>pip 依赖，例如 torch==1.7.1；优先于项目中的写法；可重复</translation>
    </message>
    <message>
        <source>a regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>a version in quotes, such as &quot;8.9&quot;</source>
        <translation>带引号的版本号（如 &quot;8.9&quot;）</translation>
    </message>
    <message>
        <source>a version range such as &quot;&gt;=1.13,&lt;2&quot;</source>
        <translation>版本范围（如 &quot;&gt;=1.13,&lt;2&quot;）</translation>
    </message>
    <message>
        <source>a version that has a row under &quot;%1&quot;</source>
        <translation>已在“%1”中列出的版本</translation>
    </message>
    <message>
        <source>a whole number, zero or more</source>
        <translation>非负整数</translation>
    </message>
    <message>
        <source>add a package, or change its version</source>
        <translation>添加一个包，或更改它的版本</translation>
    </message>
    <message>
        <source>add a parameter server; repeatable</source>
        <translation>添加一个参数服务器；可重复</translation>
    </message>
    <message>
        <source>add a worker; repeatable</source>
        <translation>添加一个 worker；可重复</translation>
    </message>
    <message>
        <source>add your own catalog file; repeatable</source>
        <translation>追加自己的兼容性数据文件；可多次指定</translation>
    </message>
    <message>
        <source>agree without being asked</source>
        <translation>不再询问，直接同意</translation>
    </message>
    <message>
        <source>also import the project&apos;s own modules, which runs their code</source>
        <translation>同时导入项目自己的模块（会运行其中的代码）</translation>
    </message>
    <message>
        <source>also name the download sources in use</source>
        <translation>同时写入当前使用的下载源</translation>
    </message>
    <message>
        <source>also show each option&apos;s commands and patches</source>
        <translation>同时显示各方案的命令和补丁</translation>
    </message>
    <message>
        <source>also show what the checks print</source>
        <translation>同时显示检查过程的输出</translation>
    </message>
    <message>
        <source>an address that starts with https://</source>
        <translation>以 https:// 开头的地址</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>用花括号括起来的对象</translation>
    </message>
    <message>
        <source>and %1 more, which &quot;repro-wizard check-data&quot; lists</source>
        <translation>另有 %1 个，可用“repro-wizard check-data”列出</translation>
    </message>
    <message>
        <source>and %1 more, which &quot;repro-wizard cluster&quot; lists</source>
        <translation>另有 %1 项，可用“repro-wizard cluster”列出</translation>
    </message>
    <message>
        <source>apply the patches again</source>
        <translation>重新打上补丁</translation>
    </message>
    <message>
        <source>ask the package index which releases have a missing name</source>
        <translation>到软件源查一查哪些版本里有缺少的那个名字</translation>
    </message>
    <message>
        <source>base64.encodestring() and decodestring() were renamed.</source>
        <translation>base64.encodestring() 和 decodestring() 已改名。</translation>
    </message>
    <message>
        <source>build a cluster with this chief</source>
        <translation>以此为 chief 生成集群配置</translation>
    </message>
    <message>
        <source>build without CUDA</source>
        <translation>编译时不使用 CUDA</translation>
    </message>
    <message>
        <source>check an environment again</source>
        <translation>重新验证环境</translation>
    </message>
    <message>
        <source>check or build a TF_CONFIG, and rehearse a cluster</source>
        <translation>检查或生成 TF_CONFIG，并演练集群</translation>
    </message>
    <message>
        <source>check the proxy</source>
        <translation>检查代理</translation>
    </message>
    <message>
        <source>clear the download cache</source>
        <translation>清理下载缓存</translation>
    </message>
    <message>
        <source>clone from TO in place of FROM, or none; repeatable</source>
        <translation>用 TO 代替 FROM 来克隆，none 表示不用镜像；可重复</translation>
    </message>
    <message>
        <source>compare_psnr() and compare_ssim() have moved to skimage.metrics, with other defaults.</source>
        <translation>compare_psnr() 和 compare_ssim() 已移到 skimage.metrics，默认参数也变了。</translation>
    </message>
    <message>
        <source>compile TensorFlow when no wheel fits; again, resume</source>
        <translation>没有合适的 wheel 时编译 TensorFlow；再次运行则继续</translation>
    </message>
    <message>
        <source>compute capabilities, such as 3.5,6.1</source>
        <translation>算力，例如 3.5,6.1</translation>
    </message>
    <message>
        <source>conda</source>
        <translation>conda</translation>
    </message>
    <message>
        <source>conda found no set of versions that fits all the requests.</source>
        <translation>conda 找不到能同时满足所有要求的一组版本。</translation>
    </message>
    <message>
        <source>conda&apos;s own files or its package cache are damaged.</source>
        <translation>conda 自身的文件或它的软件包缓存已损坏。</translation>
    </message>
    <message>
        <source>conda-forge has no %1 that fits, so the install goes on without it.</source>
        <translation>conda-forge 没有合适的 %1，将跳过它继续安装。</translation>
    </message>
    <message>
        <source>conda-forge packages</source>
        <translation>conda-forge 依赖包</translation>
    </message>
    <message>
        <source>convolution</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>cuBLAS</source>
        <translation>cuBLAS</translation>
    </message>
    <message>
        <source>cuDNN</source>
        <translation>cuDNN</translation>
    </message>
    <message>
        <source>cuDNN or cuBLAS could not start. Most often the GPU&apos;s memory was already taken; otherwise the library&apos;s version is wrong.</source>
        <translation>cuDNN 或 cuBLAS 无法启动。最常见的原因是显存已被占满，其次是库的版本不对。</translation>
    </message>
    <message>
        <source>delete an environment that Repro Wizard made</source>
        <translation>删除复现向导创建的环境</translation>
    </message>
    <message>
        <source>describe this machine; with --json, as a profile for --machine</source>
        <translation>检测这台机器；加 --json 可输出供 --machine 使用的配置文件</translation>
    </message>
    <message>
        <source>do it on this server, over SSH</source>
        <translation>通过 SSH 在这台服务器上执行</translation>
    </message>
    <message>
        <source>do not check by importing the project&apos;s own modules</source>
        <translation>不通过导入项目自己的模块来检验</translation>
    </message>
    <message>
        <source>do without this package source that the project names; repeatable</source>
        <translation>不使用项目指定的这个软件包源；可重复</translation>
    </message>
    <message>
        <source>eigs() and eigsh() are now imported from scipy.sparse.linalg.</source>
        <translation>eigs() 和 eigsh() 现在要从 scipy.sparse.linalg 导入。</translation>
    </message>
    <message>
        <source>export this option of the plan, not the recommended one</source>
        <translation>导出指定的方案，而不是推荐方案</translation>
    </message>
    <message>
        <source>find out the partition&apos;s GPU and driver with a short job</source>
        <translation>用一个小作业查明分区的显卡和驱动</translation>
    </message>
    <message>
        <source>find the TFRecord file behind &quot;corrupted record&quot;</source>
        <translation>找出导致“corrupted record”的 TFRecord 文件</translation>
    </message>
    <message>
        <source>find the cause of a failure in its log</source>
        <translation>从日志中找出失败的原因</translation>
    </message>
    <message>
        <source>fix the cause of a failure, and run the command again</source>
        <translation>修复报错的原因，并重新运行命令</translation>
    </message>
    <message>
        <source>forget the saved settings</source>
        <translation>清除已保存的设置</translation>
    </message>
    <message>
        <source>four hexadecimal digits</source>
        <translation>四位十六进制数</translation>
    </message>
    <message>
        <source>gRPC notes that a socket option is missing, and does without it.</source>
        <translation>gRPC 提示缺少某个套接字选项，不用它也能工作。</translation>
    </message>
    <message>
        <source>give each attempt this long; 300 unless told</source>
        <translation>每次尝试的时限（秒），默认 300</translation>
    </message>
    <message>
        <source>give each check this long, in place of its own limit</source>
        <translation>统一指定每项检查的时限</translation>
    </message>
    <message>
        <source>give this to sbatch, as in --slurm-option=--account=lab; repeatable</source>
        <translation>传给 sbatch 的参数，如 --slurm-option=--account=lab；可重复</translation>
    </message>
    <message>
        <source>glibc</source>
        <translation>glibc</translation>
    </message>
    <message>
        <source>grid_sample() and affine_grid() aligned the corners. Newer PyTorch does not, which shifts the result.</source>
        <translation>grid_sample() 和 affine_grid() 以前默认对齐角点，新版 PyTorch 不再对齐，结果会有偏移。</translation>
    </message>
    <message>
        <source>gym&apos;s step() gave four values and reset() one, and environments had seed(). A seed now starts other episodes than it did.</source>
        <translation>旧版 gym 的 step() 返回四个值，reset() 返回一个值，环境还有 seed() 方法。相同的种子现在会产生不同的回合。</translation>
    </message>
    <message>
        <source>how many files to compile at once</source>
        <translation>同时编译多少个文件</translation>
    </message>
    <message>
        <source>install and verify; again on an unfinished environment, resume</source>
        <translation>安装并验证；对未完成的环境再次运行即可继续</translation>
    </message>
    <message>
        <source>install from the lab&apos;s store in this folder; empty for none</source>
        <translation>从这个文件夹里的实验室共享库安装；留空表示不使用</translation>
    </message>
    <message>
        <source>install this option of the plan, not the recommended one</source>
        <translation>安装指定的方案，而不是推荐方案</translation>
    </message>
    <message>
        <source>joblib is no longer a part of scikit-learn, and is imported by itself.</source>
        <translation>joblib 已不再属于 scikit-learn，需要单独导入。</translation>
    </message>
    <message>
        <source>leave this package of the project out; repeatable</source>
        <translation>不安装项目中的这个包；可重复</translation>
    </message>
    <message>
        <source>let the code download what it wants</source>
        <translation>允许代码自行下载文件</translation>
    </message>
    <message>
        <source>let the server download through this computer</source>
        <translation>让服务器借本机的网络下载</translation>
    </message>
    <message>
        <source>list the built-in recipes</source>
        <translation>列出内置配方</translation>
    </message>
    <message>
        <source>list the changes to an environment, newest first</source>
        <translation>列出环境的改动记录，最新的在前</translation>
    </message>
    <message>
        <source>list the runs that go on by themselves</source>
        <translation>列出在后台运行的任务</translation>
    </message>
    <message>
        <source>list the words that logs are searched for</source>
        <translation>列出在日志中查找的关键词</translation>
    </message>
    <message>
        <source>list what is installed, why, and what differs from the lock</source>
        <translation>列出已安装的包、安装原因，以及与锁定文件的差别</translation>
    </message>
    <message>
        <source>list your environments, with size, state and last check</source>
        <translation>列出你的环境及其大小、状态和上次检查的结果</translation>
    </message>
    <message>
        <source>logsumexp(), comb() and factorial() have moved from scipy.misc to scipy.special.</source>
        <translation>logsumexp()、comb() 和 factorial() 已从 scipy.misc 移到 scipy.special。</translation>
    </message>
    <message>
        <source>make a working copy of your own conda environment or venv</source>
        <translation>为你自己的 conda 环境或 venv 创建一个可用的副本</translation>
    </message>
    <message>
        <source>make the changes, keeping backups</source>
        <translation>应用修改并保留备份</translation>
    </message>
    <message>
        <source>matrix product</source>
        <translation>矩阵乘法</translation>
    </message>
    <message>
        <source>measure the sources side by side</source>
        <translation>同时测试各下载源的速度</translation>
    </message>
    <message>
        <source>moved to the field &quot;framework&quot;</source>
        <translation>写在“framework”字段中的内容</translation>
    </message>
    <message>
        <source>mujoco-py needs the MuJoCo program, and did not find it.</source>
        <translation>mujoco-py 需要 MuJoCo 程序，但没有找到。</translation>
    </message>
    <message>
        <source>native Linux</source>
        <translation>原生 Linux</translation>
    </message>
    <message>
        <source>np.bool was only another name for Python&apos;s bool, and is gone.</source>
        <translation>np.bool 只是 Python 的 bool 的别名，现已移除。</translation>
    </message>
    <message>
        <source>np.float, np.int and their relatives were only other names for Python&apos;s own types, and are gone.</source>
        <translation>np.float、np.int 等只是 Python 内置类型的别名，现已移除。</translation>
    </message>
    <message>
        <source>np.load() read arrays of objects. Newer NumPy must be told to, so load only files that you trust.</source>
        <translation>np.load() 以前可以读取对象数组，新版 NumPy 必须显式允许。请只加载你信任的文件。</translation>
    </message>
    <message>
        <source>nvidia-smi does not answer, so the driver is probably stuck. Restart the computer, or WSL with &quot;wsl --shutdown&quot;.</source>
        <translation>nvidia-smi 没有响应，驱动可能卡死了。请重启电脑，或用“wsl --shutdown”重启 WSL。</translation>
    </message>
    <message>
        <source>nvidia-smi failed: %1</source>
        <translation>nvidia-smi 运行失败：%1</translation>
    </message>
    <message>
        <source>on a Slurm cluster, plan for this partition; &quot;none&quot; uses no jobs</source>
        <translation>在 Slurm 集群上按这个分区规划；“none”表示不提交作业</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>only show how it would be built</source>
        <translation>只显示编译方案</translation>
    </message>
    <message>
        <source>only write the whole build as a bash script</source>
        <translation>只把整个编译过程写成 bash 脚本</translation>
    </message>
    <message>
        <source>open it in a new terminal window</source>
        <translation>在新的终端窗口中打开</translation>
    </message>
    <message>
        <source>pack_padded_sequence() took its lengths from the GPU. Newer PyTorch wants them on the CPU.</source>
        <translation>pack_padded_sequence() 的 lengths 以前可以放在 GPU 上，新版 PyTorch 要求放在 CPU 上。</translation>
    </message>
    <message>
        <source>pandas has dropped append() and iteritems().</source>
        <translation>pandas 已移除 append() 和 iteritems()。</translation>
    </message>
    <message>
        <source>pandas has dropped as_matrix(), get_value() and their relatives.</source>
        <translation>pandas 已移除 as_matrix()、get_value() 等方法。</translation>
    </message>
    <message>
        <source>pip</source>
        <translation>pip</translation>
    </message>
    <message>
        <source>pip cannot read a line of the requirements. A list written by conda has = where pip needs ==.</source>
        <translation>pip 读不懂依赖列表中的某一行。conda 导出的列表用 =，而 pip 需要 ==。</translation>
    </message>
    <message>
        <source>pip finished, and notes that some installed packages ask for other versions. Come back to this only if the program fails.</source>
        <translation>pip 已安装完毕，只是提示有些已安装的依赖包要求别的版本。只有程序运行出错时才需要回头处理。</translation>
    </message>
    <message>
        <source>pip is trying one version of %1 after another, because the newest ones do not fit the other packages. A mirror does not help.</source>
        <translation>pip 正在逐个尝试 %1 的各个版本，因为新版本与其他依赖包不兼容。换镜像源没有用。</translation>
    </message>
    <message>
        <source>pip packages</source>
        <translation>pip 依赖包</translation>
    </message>
    <message>
        <source>plan as if the machine had this GPU, such as &quot;RTX 4090&quot;</source>
        <translation>假定机器上是这张显卡来规划，如“RTX 4090”</translation>
    </message>
    <message>
        <source>plan for the machine in this profile</source>
        <translation>为该配置文件描述的机器做规划</translation>
    </message>
    <message>
        <source>print a report for a forum, with user names and secrets masked</source>
        <translation>输出可贴到论坛的报告，并隐去用户名和密钥</translation>
    </message>
    <message>
        <source>print the driver&apos;s raw answers, without personal details, to send to us</source>
        <translation>输出驱动返回的原始信息（不含个人信息），便于反馈给我们</translation>
    </message>
    <message>
        <source>print the result as JSON</source>
        <translation>以 JSON 格式输出结果</translation>
    </message>
    <message>
        <source>print this run&apos;s output so far</source>
        <translation>输出该任务到目前为止的日志</translation>
    </message>
    <message>
        <source>put an environment&apos;s packages into the lab&apos;s store</source>
        <translation>把一个环境的包放入实验室共享库</translation>
    </message>
    <message>
        <source>put new environments and the download cache here; empty for the usual place</source>
        <translation>把新环境和下载缓存放在这里；留空表示默认位置</translation>
    </message>
    <message>
        <source>put the wizard into the desktop&apos;s menu, or take it out</source>
        <translation>把向导加入桌面菜单，或从中移除</translation>
    </message>
    <message>
        <source>put your git mirrors into the script</source>
        <translation>把你的 git 镜像写进脚本</translation>
    </message>
    <message>
        <source>register an environment as a Jupyter kernel</source>
        <translation>把环境注册为 Jupyter 内核</translation>
    </message>
    <message>
        <source>restore the original files</source>
        <translation>还原为原始文件</translation>
    </message>
    <message>
        <source>restore the workspace files that a killed build left patched</source>
        <translation>还原编译被强行终止后仍带着补丁的 workspace 文件</translation>
    </message>
    <message>
        <source>restore your own files that repairs have changed</source>
        <translation>还原被修复改动过的你自己的文件</translation>
    </message>
    <message>
        <source>run a command in an environment, in the current folder</source>
        <translation>在当前目录下，用某个环境运行命令</translation>
    </message>
    <message>
        <source>run the paper&apos;s code until it trains, and repair what stops it</source>
        <translation>运行论文代码直到训练跑起来，遇到问题就修复</translation>
    </message>
    <message>
        <source>say what a project&apos;s code needs, and why; runs none of it</source>
        <translation>说明项目代码需要什么以及依据；不运行任何代码</translation>
    </message>
    <message>
        <source>say whether it runs on the GPU, and rank the options; downloads nothing</source>
        <translation>判断能否用 GPU 运行并列出方案；不会下载任何东西</translation>
    </message>
    <message>
        <source>scikit-learn has changed defaults such as the number of folds and LogisticRegression&apos;s solver, so scores may differ.</source>
        <translation>scikit-learn 改了一些默认值，例如交叉验证的折数和 LogisticRegression 的求解器，所以得分可能不同。</translation>
    </message>
    <message>
        <source>scikit-learn has dropped linear_assignment(). SciPy&apos;s takes its place, with the result in the old form.</source>
        <translation>scikit-learn 已移除 linear_assignment()。改用 SciPy 的实现，返回值格式保持不变。</translation>
    </message>
    <message>
        <source>scikit-learn has hidden these modules. What they held is imported from the package above.</source>
        <translation>scikit-learn 已把这些模块改为私有，其中的内容要从上一级包导入。</translation>
    </message>
    <message>
        <source>scipy.misc has lost imread(), imresize() and imsave(). The environment supplies ones that scale values in the same way.</source>
        <translation>scipy.misc 已移除 imread()、imresize() 和 imsave()。环境会补上这些函数，数值缩放方式与原来相同。</translation>
    </message>
    <message>
        <source>send the project&apos;s large files to the server too</source>
        <translation>把项目里的大文件也上传到服务器</translation>
    </message>
    <message>
        <source>send your files over those changed on the server, keeping backups</source>
        <translation>用你的文件替换服务器上改过的文件，并保留备份</translation>
    </message>
    <message>
        <source>show or set download sources, proxy and git mirrors</source>
        <translation>查看或设置下载源、代理和 git 镜像</translation>
    </message>
    <message>
        <source>show or set where environments and the lab&apos;s store are</source>
        <translation>查看或设置环境和实验室共享库的位置</translation>
    </message>
    <message>
        <source>show tf_upgrade_v2&apos;s changes to your code as a patch</source>
        <translation>以补丁形式显示 tf_upgrade_v2 对代码的修改</translation>
    </message>
    <message>
        <source>show the patches in an environment</source>
        <translation>显示环境里的补丁</translation>
    </message>
    <message>
        <source>show the port of the project&apos;s code as a patch</source>
        <translation>以补丁形式显示项目代码的迁移</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>显示版本号</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>显示本帮助</translation>
    </message>
    <message>
        <source>sklearn.cross_validation and grid_search have become sklearn.model_selection.</source>
        <translation>sklearn.cross_validation 和 grid_search 已并入 sklearn.model_selection。</translation>
    </message>
    <message>
        <source>sources of %1, in order: own, default, a mirror&apos;s name or an address</source>
        <translation>%1的下载源，按顺序尝试：own、default、镜像名或地址</translation>
    </message>
    <message>
        <source>ssh does not accept its settings: %1</source>
        <translation>ssh 不接受它的配置：%1</translation>
    </message>
    <message>
        <source>ssh says: %1</source>
        <translation>ssh 的提示：%1</translation>
    </message>
    <message>
        <source>start a shell in an environment</source>
        <translation>在环境中启动一个 shell</translation>
    </message>
    <message>
        <source>start it as a run that goes on by itself, and print its id</source>
        <translation>作为后台任务启动，并输出它的编号</translation>
    </message>
    <message>
        <source>start the command in this folder</source>
        <translation>在这个文件夹下运行命令</translation>
    </message>
    <message>
        <source>stop the rehearsal after this long</source>
        <translation>超过这个时间就停止演练</translation>
    </message>
    <message>
        <source>stop this run, as Ctrl+C would</source>
        <translation>停止该任务，如同按下 Ctrl+C</translation>
    </message>
    <message>
        <source>take a package out</source>
        <translation>卸载一个包</translation>
    </message>
    <message>
        <source>take the changes made by hand into the lock</source>
        <translation>把手动做的改动写进锁定文件</translation>
    </message>
    <message>
        <source>take the code to be from this day</source>
        <translation>把这一天当作代码的日期</translation>
    </message>
    <message>
        <source>take the kernel out of Jupyter&apos;s list</source>
        <translation>从 Jupyter 中移除该内核</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>text that is not empty</source>
        <translation>非空文本</translation>
    </message>
    <message>
        <source>tf.contrib&apos;s slim, layers, framework, losses and metrics are gone. TF-Slim takes their place.</source>
        <translation>tf.contrib 的 slim、layers、framework、losses 和 metrics 已移除，由 TF-Slim 代替。</translation>
    </message>
    <message>
        <source>tf.contrib.distributions is gone. TensorFlow Probability takes its place.</source>
        <translation>tf.contrib.distributions 已移除，由 TensorFlow Probability 代替。</translation>
    </message>
    <message>
        <source>tf.contrib.rnn is gone. Its usual cells live on in compat.v1.</source>
        <translation>tf.contrib.rnn 已移除，常用的 cell 仍保留在 compat.v1 中。</translation>
    </message>
    <message>
        <source>tf.contrib.seq2seq is gone. The environment supplies its losses and its plain decoder.</source>
        <translation>tf.contrib.seq2seq 已移除。环境会补上它的损失函数和基础解码器。</translation>
    </message>
    <message>
        <source>tf.estimator is gone. Its last release takes its place.</source>
        <translation>tf.estimator 已移除，由它的最后一个独立版本代替。</translation>
    </message>
    <message>
        <source>the CUDA toolkit to build with</source>
        <translation>编译所用的 CUDA 工具包</translation>
    </message>
    <message>
        <source>the code&apos;s folder, if it is not the environment&apos;s project</source>
        <translation>代码所在的文件夹（如果不是这个环境的项目）</translation>
    </message>
    <message>
        <source>the cuDNN to build with</source>
        <translation>编译所用的 cuDNN</translation>
    </message>
    <message>
        <source>the environment, by folder</source>
        <translation>按文件夹指定环境</translation>
    </message>
    <message>
        <source>the environment, by name</source>
        <translation>按名称指定环境</translation>
    </message>
    <message>
        <source>the git branch, tag or commit</source>
        <translation>git 分支、标签或提交</translation>
    </message>
    <message>
        <source>the language of messages</source>
        <translation>界面语言</translation>
    </message>
    <message>
        <source>the log comes from the machine in this profile</source>
        <translation>日志来自这份配置文件所描述的机器</translation>
    </message>
    <message>
        <source>the name of a Python module</source>
        <translation>Python 模块名</translation>
    </message>
    <message>
        <source>the proxy: an address, own or none</source>
        <translation>代理：地址、own 或 none</translation>
    </message>
    <message>
        <source>the training command to write for each node</source>
        <translation>写进各节点命令中的训练命令</translation>
    </message>
    <message>
        <source>the variable %1</source>
        <translation>环境变量 %1</translation>
    </message>
    <message>
        <source>time.clock() is gone. time.perf_counter() measures time as it passes.</source>
        <translation>time.clock() 已移除，改用 time.perf_counter()，它计的是实际经过的时间。</translation>
    </message>
    <message>
        <source>torch.full() made floats even from a whole number. Newer PyTorch makes whole numbers, or refuses.</source>
        <translation>torch.full() 以前即使传入整数也生成浮点张量，新版 PyTorch 会生成整数张量或直接报错。</translation>
    </message>
    <message>
        <source>torch.gesv(), torch.potrf() and their relatives were renamed, with other defaults.</source>
        <translation>torch.gesv()、torch.potrf() 等函数已改名，默认参数也变了。</translation>
    </message>
    <message>
        <source>torch.load() read any saved object. Newer PyTorch reads only weights unless told, so load only files that you trust.</source>
        <translation>torch.load() 以前能读取任意对象，新版 PyTorch 默认只读取权重。请只加载你信任的文件。</translation>
    </message>
    <message>
        <source>torch.rfft() and its relatives are gone, and torch.fft is now a module.</source>
        <translation>torch.rfft() 等函数已移除，torch.fft 现在是一个模块。</translation>
    </message>
    <message>
        <source>torch.symeig(), torch.solve() and their relatives moved to torch.linalg, with other arguments and results.</source>
        <translation>torch.symeig()、torch.solve() 等函数已移到 torch.linalg，参数和返回值也变了。</translation>
    </message>
    <message>
        <source>torchvision&apos;s own image decoder did not load. Most code reads images with Pillow instead.</source>
        <translation>torchvision 自带的图像解码器没有加载成功；多数代码用 Pillow 读图，不受影响。</translation>
    </message>
    <message>
        <source>train a tiny model with three nodes on this machine, in ENV</source>
        <translation>在 ENV 中用本机的三个节点训练一个很小的模型</translation>
    </message>
    <message>
        <source>training step</source>
        <translation>训练步</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>try to connect to each node&apos;s address</source>
        <translation>尝试连接每个节点的地址</translation>
    </message>
    <message>
        <source>tune for this CPU; the wheel may not run on others</source>
        <translation>针对本机 CPU 优化；wheel 在别的机器上可能无法运行</translation>
    </message>
    <message>
        <source>undo the latest change to the packages</source>
        <translation>撤销对软件包的最近一次改动</translation>
    </message>
    <message>
        <source>use an environment in an editor, in Jupyter or with conda</source>
        <translation>在编辑器、Jupyter 或 conda 中使用一个环境</translation>
    </message>
    <message>
        <source>use these SSH settings</source>
        <translation>使用这份 SSH 配置</translation>
    </message>
    <message>
        <source>use these mirrors, in order, for all that they offer</source>
        <translation>按顺序使用这些镜像提供的全部内容</translation>
    </message>
    <message>
        <source>use this GPU, counted from 0 as in nvidia-smi</source>
        <translation>使用指定显卡，编号与 nvidia-smi 相同，从 0 开始</translation>
    </message>
    <message>
        <source>use this package source that the project names; repeatable</source>
        <translation>使用项目指定的这个软件源；可重复</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>variables whose names have only letters, digits and underscores</source>
        <translation>名称只含字母、数字和下划线的变量</translation>
    </message>
    <message>
        <source>with --check or --fastest, keep the result as the settings</source>
        <translation>与 --check 或 --fastest 连用，把结果保存为设置</translation>
    </message>
    <message>
        <source>with --detach, start in this folder and not in the project&apos;s</source>
        <translation>与 --detach 同用：在这个目录而不是项目目录中启动</translation>
    </message>
    <message>
        <source>with --host, PROJECT is on the server already, and is used in place</source>
        <translation>与 --host 同用：PROJECT 已在服务器上，直接使用</translation>
    </message>
    <message>
        <source>with --yes, also agree to changes in your own files</source>
        <translation>与 --yes 同用时，也同意改动你自己的文件</translation>
    </message>
    <message>
        <source>with Slurm, ask for this many GPUs on each node</source>
        <translation>使用 Slurm 时，每个节点申请的卡数</translation>
    </message>
    <message>
        <source>with Slurm, run on this many nodes</source>
        <translation>使用 Slurm 时，使用的节点数</translation>
    </message>
    <message>
        <source>with Slurm, the job&apos;s time limit</source>
        <translation>使用 Slurm 时，作业的时限（分钟）</translation>
    </message>
    <message>
        <source>with Slurm, use this partition</source>
        <translation>使用 Slurm 时，使用这个分区</translation>
    </message>
    <message>
        <source>write an environment or a plan as environment.yml, a lock, a script, a pack and more</source>
        <translation>把环境或方案导出为 environment.yml、锁定文件、脚本、离线包等</translation>
    </message>
    <message>
        <source>write to this file or folder, with the patches beside it</source>
        <translation>写入该文件或文件夹，补丁会放在旁边</translation>
    </message>
    <message>
        <source>yaml.load() must now be given a loader. FullLoader was its default.</source>
        <translation>yaml.load() 现在必须指定 Loader，以前默认是 FullLoader。</translation>
    </message>
    <message>
        <source>your own Bazel</source>
        <translation>你自己的 Bazel</translation>
    </message>
    <message>
        <source>your own GCC</source>
        <translation>你自己的 GCC</translation>
    </message>
    <message>
        <source>your own copy of the data that the code lacks</source>
        <translation>你已有的、代码所缺的数据</translation>
    </message>
    <message>
        <source>your pip settings</source>
        <translation>你的 pip 设置</translation>
    </message>
    <message>
        <source>zero_grad() set gradients to zero. Newer PyTorch removes them, so momentum and weight decay skip unused weights.</source>
        <translation>zero_grad() 以前把梯度置零，新版 PyTorch 改为置 None，动量和权重衰减会因此跳过未用到的权重。</translation>
    </message>
    <message>
        <source>• %1</source>
        <translation>• %1</translation>
    </message>
</context>
</TS>
