"""What Windows shows of an executable in its Properties and in the Task Manager."""

from PyInstaller.utils.win32 import versioninfo as resource

from installers.project import NAME, PUBLISHER, VERSION

US_ENGLISH, UTF_16 = 0x0409, 0x04B0


def version_info(command: str) -> resource.VSVersionInfo:
    numbers = (*map(int, VERSION.split(".")), 0)
    fields = {
        "CompanyName": PUBLISHER,
        "FileDescription": NAME if command == "sudoku-gui" else f"{NAME} command line",
        "FileVersion": VERSION,
        "OriginalFilename": f"{command}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    strings = [resource.StringStruct(*field) for field in fields.items()]
    table = resource.StringTable(f"{US_ENGLISH:04X}{UTF_16:04X}", strings)
    language = resource.VarStruct("Translation", [US_ENGLISH, UTF_16])
    return resource.VSVersionInfo(
        resource.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [resource.StringFileInfo([table]), resource.VarFileInfo([language])],
    )
