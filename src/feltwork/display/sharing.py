"""What is said beside a link that is to be passed on."""

from urllib.parse import urlsplit

from feltwork.protocol import DeviceLink
from feltwork.protocol.links import is_loopback

GO_OFFLINE = "Go offline"
CUTS_OFF = "Go offline? Friends elsewhere lose their connection."
ONLY_HERE = (
    "This link works on this computer alone. To let friends in, go online, or connect it to a network and "
    "start the server with: feltwork --lan"
)


def works_only_here(url: str) -> bool:
    return is_loopback(urlsplit(url).hostname or "")


def about_device_link(link: DeviceLink) -> str:
    return (
        "Open this link on your other device to play there as yourself. It works once, within "
        f"{link.seconds // 60} minutes. Give it to nobody else."
    )
